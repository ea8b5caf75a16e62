// Dialogue, shops and the quest log.
#include "support/catch.hpp"
#include "support/seat.hpp"

namespace andon::test {

namespace {

struct Market : Seat {
    Market()
        : Seat(R"(
            ############
            #@p......s.#
            #.........>#
            ############)",
               {.legend = creature('p', "screen_pedlar") + thing('s', "test_sword"),
                .below = "###\n#<#\n###"}) {
        scene.edit([](rules::Turn& turn) { turn.player.money = 50; });
    }

    int money() const { return scene.knowledge().hero.money; }
};

} // namespace

TEST_CASE("walking into someone opens a talk, and Esc leaves it at no cost", "[ui]") {
    Market seat;
    seat.press("l");
    CHECK_THAT(seat.words(), says("Fans, fine fans.") && says("Esc leaves"));
    CHECK_THAT(text_at_cursor(seat.terminal), says("Show me."));
    seat.press("Esc");
    CHECK_FALSE(seat.scene.knowledge().conversation);
    CHECK(seat.turn() == 0);
}

TEST_CASE("a direction key held down answers nothing", "[ui]") {
    Market seat;
    seat.press("l");
    const std::uint64_t hash = seat.scene.hash();
    seat.press("l h b n y u 1 2 3 4 6");
    CHECK(seat.scene.hash() == hash);
}

TEST_CASE("an answer shows its price, and says why it cannot be given", "[ui]") {
    Market seat;
    seat.press("l Down Enter");
    CHECK_THAT(
        seat.words(),
        says("900 mon") && says("you have 50 mon") &&
            says(seat.scene.knowledge().conversation.value().retorts.at(1).obstacle.value()));
    CHECK(seat.money() == 50);
}

TEST_CASE("things are bought and sold at the prices shown", "[ui]") {
    Market seat;
    seat.press("l Enter");
    const int price = seat.scene.knowledge().conversation.value().counter.value().wares.at(0).price;
    CHECK_THAT(seat.words(), says("(2 in stock) " + std::to_string(price) + " mon"));
    seat.press("Down Enter");
    CHECK(seat.money() == 50 - price);
    REQUIRE(seat.scene.carried('@', "screen_fan") == 1);
    seat.press("Enter End Enter");
    CHECK(seat.scene.carried('@', "screen_fan") == 0);
    CHECK(seat.money() > 50 - price);
}

TEST_CASE("a game saved at a shop's counter resumes there", "[ui]") {
    Market seat;
    seat.press("l Enter");
    const std::string counter = seat.words().substr(seat.words().find("The stall"));
    seat.press("S");
    REQUIRE(seat.left);
    seat.scene.reload();
    Seat resumed{seat.scene.world()};
    resumed.press("");
    CHECK_THAT(resumed.words(), says(counter));
}

TEST_CASE("the quest log says what to do, and setting out from it fetches the thing", "[ui]") {
    Market seat;
    seat.press("l Down Down Enter q");
    CHECK_THAT(seat.words(), says("The Lost Sword") && says("Fetch the pedlar's sword"));
    seat.press("q Enter Enter");
    CHECK(seat.scene.carried('@', "test_sword") == 1);
}

TEST_CASE("travel passes a talker in a corridor without stopping to talk", "[ui]") {
    Seat seat{"########\n#@.p..x#\n########", {creature('p', "screen_pedlar")}};
    seat.screen.carry_out(pilot::travel_to(seat.scene.at('x')));
    CHECK(seat.hero() == seat.scene.at('x'));
    CHECK_FALSE(seat.scene.knowledge().conversation);
}

TEST_CASE("a click on someone far off walks up and talks", "[ui]") {
    Seat seat{"###########\n#@.......p#\n###########", {creature('p', "screen_pedlar")}};
    seat.click(seat.scene.at('p'));
    seat.press("");
    CHECK_THAT(seat.words(), says("Fans, fine fans."));
}

} // namespace andon::test
