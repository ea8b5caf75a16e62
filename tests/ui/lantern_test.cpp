#include "support/catch.hpp"
#include "support/ui_harness.hpp"

namespace andon::test {
namespace {

TEST_CASE("the lantern is aimed by a direction, at a foe, or wide", "[ui]") {
    UiHarness harness{"#x.@...s#", {.legend = sleeper('s', "test_wisp"), .dark = true}};
    harness.press("e h");
    CHECK((harness.scene.is_lit('x') && harness.scene.brightness('@') == Brightness::dim));
    CHECK_THAT(harness.words(), says("Beam"));
    harness.press("e e");
    CHECK(harness.scene.brightness('@') == Brightness::bright);
    CHECK(harness.turn() == 2);
}

TEST_CASE("a beam is previewed in words, at no cost", "[ui]") {
    UiHarness harness{"#@...g*#", {.legend = sleeper('g', "test_guard"), .dark = true}};
    harness.press("e");
    CHECK_THAT(harness.words(), says("A beam east lights you, dimly; the guard"));
    harness.press("e Enter Up");
    CHECK_THAT(harness.words(), says("Wide, it lights you"));
    CHECK(harness.turn() == 0);
    harness.press("e Tab");
    CHECK(harness.scene.knowledge().lantern()->beam);
}

TEST_CASE("a coming blow is drawn, and is listed in words", "[ui]") {
    UiHarness harness{"#x@.g#", {.legend = creature('g', "gate_spearman")}};
    harness.press(". . .");
    CHECK(harness.cell(harness.scene.at('@') + Direction::east).glyph == '!');
    CHECK_THAT(harness.words(), says("winding up"));
    harness.press("C");
    CHECK_THAT(harness.words(), says("A gate spearman is about to strike here"));
    harness.press("E");
    CHECK_THAT(harness.words(), says("You would be seen here"));
}

TEST_CASE("the panel counts down an alarm", "[ui]") {
    UiHarness harness{"#@=.g#", {.legend = creature('g', "test_watcher")}};
    harness.press(". .");
    CHECK_THAT(harness.words(), says("Alarm 200"));
}

} // namespace
} // namespace andon::test
