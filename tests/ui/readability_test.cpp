// The panel and the messages say what is so, in words that a stranger can read.
#include "narration/demeanour.hpp"
#include "narration/figures.hpp"
#include "support/catch.hpp"
#include "support/ui_harness.hpp"
#include "ui/shell/result_screens.hpp"

namespace andon::test {

namespace {

constexpr std::string_view hall = R"(
    #########
    #@....x.#
    #########)";

} // namespace

TEST_CASE("the panel says unseen only of foes that are in view", "[ui][readable]") {
    UiHarness sneaking{hall, {creature('x', "test_watcher", Direction::east)}};
    sneaking.press("");
    CHECK_THAT(sneaking.words(), says("unseen"));
    UiHarness in_the_dark{hall, {.legend = creature('x', "test_guard"), .dark = true}};
    in_the_dark.press("");
    REQUIRE(in_the_dark.scene.knowledge().nearest_foe() == nullptr);
    CHECK_THAT(in_the_dark.words(), !says("unseen"));
}

TEST_CASE("the panel says for a while that something out of sight attacks", "[ui][readable]") {
    struct Ambushed : UiHarness {
        using UiHarness::UiHarness;
        bool shoots = true;

        view::Reply submit(const view::Command& command) override {
            view::Reply reply = UiHarness::submit(command);
            if (std::exchange(shoots, false)) {
                std::get<view::Accepted>(reply).facts.emplace_back(fact::Attacked{{}, the_hero()});
            }
            return reply;
        }
    };
    Ambushed harness{hall, {creature('x', "test_watcher", Direction::east)}};
    harness.press(". .");
    CHECK_THAT(harness.words(), says("attacked") && !says("unseen"));
    harness.press(". . . .");
    CHECK_THAT(harness.words(), !says("attacked"));
}

TEST_CASE("a long turn's messages run on over the map, and spare the panel", "[ui][readable]") {
    UiHarness harness{hall};
    const auto tell = [&](int count) {
        for (int blow = 1; blow <= count; ++blow) {
            harness.screen.say("Bandit number " + std::to_string(blow) + " slashes you for 2.");
        }
        harness.press("");
    };
    SECTION("all are shown") {
        tell(10);
        CHECK_THAT(harness.words(), says("number 1 slashes") && !says("shows more") && says("10") &&
                                        says("HP 500/500"));
        harness.press(".");
        CHECK_THAT(harness.words(), !says("number 1 slashes"));
    }
    SECTION("more than there can be room for are pointed to") {
        tell(40);
        CHECK_THAT(harness.words(), says("shows more") && says("HP 500/500") && says("#@"));
    }
}

TEST_CASE("the panel spells out which way a foe faces", "[ui][readable]") {
    UiHarness harness{hall, {creature('x', "test_watcher", Direction::east)}};
    harness.press("");
    CHECK_THAT(harness.words(), says("calm") && says("facing east"));
}

TEST_CASE("the panel spells out how far the task is", "[ui][readable]") {
    UiHarness harness{new_campaign()};
    harness.press("");
    CHECK_THAT(harness.words(), says(" steps ") && says("_ travels there"));
}

TEST_CASE("the panel tells a foe that runs away from one that hunts", "[ui][readable]") {
    UiHarness harness{"#@x........#", {creature('x', "test_coward", Direction::west)}};
    harness.press(". . .");
    CHECK_THAT(harness.words(), says("hunting"));
    harness.scene.edit('x', [](world::Actor& coward) { coward.hp = 2; });
    harness.press("Esc . .");
    CHECK_THAT(harness.words(), says("retreating") && !says("hunting"));
}

TEST_CASE("a foe that its wounds have put to flight is not said to hunt", "[ui][readable]") {
    view::SeenCreature coward{.looks_like = keyed<content::CreatureDef>("test_coward"),
                              .awareness = view::Awareness::hunting,
                              .health = 51};
    CHECK(narration::demeanour(*test_content(), coward) == "hunting");
    coward.health = 50;
    CHECK(narration::demeanour(*test_content(), coward) == "fleeing");
}

TEST_CASE("text is shortened by whole words", "[ui][readable]") {
    CHECK(ui::shortened("gap under the veranda", 21) == "gap under the veranda");
    CHECK(ui::shortened("gap under the veranda", 19) == "gap under the...");
    CHECK(ui::shortened("gap under the veranda", 16) == "gap under the...");
    CHECK(ui::shortened("gap under the veranda", 15) == "gap under...");
    CHECK(ui::shortened("Kuze, constable", 12) == "Kuze...");
    CHECK(ui::shortened("veranda", 6) == "ver...");
}

TEST_CASE("a question keeps clear of the hero and whoever is near", "[ui][readable]") {
    UiHarness harness{hall, {creature('x', "test_watcher", Direction::east)}};
    CHECK_THROWS_AS(ui::confirm(harness.console, harness.screen.backdrop(), "Strike?"), ui::HungUp);
    CHECK_THAT(harness.words(), says("Strike?") && says("#@....p.#"));
}

TEST_CASE("the death screen shows the last blows, and offers another try", "[ui][readable]") {
    UiHarness harness{"#@x#", {creature('x', "test_guard")}};
    harness.scene.edit('@', [](world::Actor& hero) { hero.hp = hero.max_hp = 1; });
    REQUIRE(
        harness.scene.wait_until([&] { return harness.scene.knowledge().ending.has_value(); }, 30));
    CHECK_THROWS_AS(ui::show_ending(harness.console, harness.queries()), ui::HungUp);
    CHECK_THAT(harness.words(), says("The guard") && says(" you for ") && says("You die."));
    queue_keys(harness.terminal, "t Esc");
    CHECK(ui::ask_after_death(harness.console) == ui::AfterDeath::try_again);
    CHECK(ui::ask_after_death(harness.console) == ui::AfterDeath::scores);
}

TEST_CASE("bells and cogs are not drawn as lamps, nor guards as maids", "[ui][readable]") {
    const content::Content& content = *test_content();
    for (const char* key : {"seekers_bell", "relic_bell", "cog", "mainspring"}) {
        CHECK(content[keyed<content::ItemDef>(key)].look.glyph != '*');
    }
    CHECK(content[keyed<content::CreatureDef>("house_guard")].look.glyph !=
          content[keyed<content::CreatureDef>("maid")].look.glyph);
}

} // namespace andon::test
