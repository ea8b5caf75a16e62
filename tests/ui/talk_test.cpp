// Dialogue, shops and the quest log.
#include "support/catch.hpp"
#include "support/ui_harness.hpp"

namespace andon::test {

namespace {

struct Market : UiHarness {
    Market()
        : UiHarness(R"(
            ############
            #@p......s.#
            #.........>#
            ############)",
                    {.legend = creature('p', "screen_pedlar") + thing('s', "test_sword"),
                     .below = "###\n#<#\n###"}) {
        scene.edit([](rules::RuleContext& context) { context.player.money = 50; });
    }

    int money() const { return scene.knowledge().hero.money; }
};

} // namespace

TEST_CASE("walking into someone opens a talk, and Esc leaves it at no cost", "[ui]") {
    Market harness;
    harness.press("l");
    CHECK_THAT(harness.words(), says("Fans, fine fans.") && says("Esc leaves"));
    CHECK_THAT(text_at_cursor(harness.terminal), says("Show me."));
    harness.press("Esc");
    CHECK_FALSE(harness.scene.knowledge().conversation);
    CHECK(harness.turn() == 0);
}

TEST_CASE("a direction key held down answers nothing", "[ui]") {
    Market harness;
    harness.press("l");
    const std::uint64_t hash = harness.scene.hash();
    harness.press("l h b n y u 1 2 3 4 6");
    CHECK(harness.scene.hash() == hash);
}

TEST_CASE("an answer shows its price, and says why it cannot be given", "[ui]") {
    Market harness;
    harness.press("l Down Enter");
    CHECK_THAT(
        harness.words(),
        says("900 mon") && says("you have 50 mon") &&
            says(harness.scene.knowledge().conversation.value().answers.at(1).obstacle.value()));
    CHECK(harness.money() == 50);
}

TEST_CASE("things are bought and sold at the prices shown", "[ui]") {
    Market harness;
    harness.press("l Enter");
    const int price =
        harness.scene.knowledge().conversation.value().counter.value().wares.at(0).price;
    CHECK_THAT(harness.words(), says("(2 in stock) " + std::to_string(price) + " mon"));
    harness.press("Down Enter");
    CHECK(harness.money() == 50 - price);
    REQUIRE(harness.scene.carried('@', "screen_fan") == 1);
    harness.press("Enter End Enter");
    CHECK(harness.scene.carried('@', "screen_fan") == 0);
    CHECK(harness.money() > 50 - price);
}

TEST_CASE("a game saved at a shop's counter resumes there", "[ui]") {
    Market harness;
    harness.press("l Enter");
    const std::string counter = harness.words().substr(harness.words().find("The stall"));
    harness.press("S");
    REQUIRE(harness.left);
    harness.scene.reload();
    UiHarness resumed{harness.scene.world()};
    resumed.press("");
    CHECK_THAT(resumed.words(), says(counter));
}

TEST_CASE("the quest log says what to do, and setting out from it fetches the thing", "[ui]") {
    Market harness;
    harness.press("l Down Down Enter q");
    CHECK_THAT(harness.words(), says("The Lost Sword") && says("Fetch the pedlar's sword"));
    harness.press("q Enter Enter");
    CHECK(harness.scene.carried('@', "test_sword") == 1);
}

TEST_CASE("travel passes a talker in a corridor without stopping to talk", "[ui]") {
    UiHarness harness{"########\n#@.p..x#\n########", {creature('p', "screen_pedlar")}};
    harness.screen.run_auto_action(pilot::travel_to(harness.scene.at('x')));
    CHECK(harness.hero() == harness.scene.at('x'));
    CHECK_FALSE(harness.scene.knowledge().conversation);
}

TEST_CASE("a click on someone far off walks up and talks", "[ui]") {
    UiHarness harness{"###########\n#@.......p#\n###########", {creature('p', "screen_pedlar")}};
    harness.click(harness.scene.at('p'));
    harness.press("");
    CHECK_THAT(harness.words(), says("Fans, fine fans."));
}

} // namespace andon::test
