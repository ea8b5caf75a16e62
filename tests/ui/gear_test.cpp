// The screens on which a build is made, and the words that compare gear.
#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/ui_harness.hpp"
#include "view/summary.hpp"

namespace andon::test {
namespace {

TEST_CASE("the lantern's screen previews a part before it is fitted", "[ui][gear]") {
    UiHarness harness{"#@#"};
    harness.scene.give("pole_frame");
    harness.press("T");
    CHECK_THAT(harness.words(),
               says("Frame: plain") && says("Wide: you bright") && says("Beam: you dim"));
    harness.press("T Down");
    CHECK_THAT(harness.words(), says("No beam") && says("draws the arrows") &&
                                    says("Your light would reach 4 cells, not 5."));
    CHECK(harness.turn() == 0);
    harness.press("T Down Enter");
    CHECK_THAT(harness.words(), says("Frame: pole frame") && says("fit plain frame"));
}

TEST_CASE("a wick asks before it is spent, and offers two powers at the third", "[ui][gear]") {
    UiHarness harness{"#@#"};
    harness.scene.give("spear", 1, {.rank = 1});
    harness.scene.give("wick", 2);
    harness.press("a 1 b");
    CHECK_THAT(harness.words(), says("Give a wick to your spear, for good?"));
    harness.press("a 1 b Y a 1 b");
    CHECK_THAT(harness.words(), says("It will wake. As what?") && says("Crossed, it sulks"));
    harness.press("a 1 b Enter");
    CHECK_THAT(harness.words(), says("Your spear wakes"));
}

TEST_CASE("a weapon on the ground is compared with the one in hand", "[ui][gear]") {
    UiHarness harness{"#@s#", {.legend = R"(s = { item = "spear", qualities = ["silvered"] })"}};
    harness.scene.play(action::Use{{harness.scene.give("katana")}});
    harness.press("x l Enter");
    CHECK_THAT(harness.words(), says("In place of your katana, you would hit harder (6.5 a turn, "
                                     "not 5) and reach 2 cells, not 1.") &&
                                    says("the bite of silver") &&
                                    says("You would lose the riposte."));
}

TEST_CASE("the summary and the score table name the build", "[ui][gear]") {
    Scene scene{"#@#"};
    scene.play(action::Use{
        {scene.give("spear", 1, {.qualities = {keyed<content::QualityDef>("dusk")}, .rank = 2})}});
    scene.play(action::Use{{scene.give("sutra_paper")}});
    scene.play(action::Use{{scene.give("pole_frame")}});
    CHECK_THAT(joined(view::summarise_run(scene.knowledge()), " "),
               says("Bearing a +2 dusk spear and a pole sutra lantern."));
    const view::ScoreEntry entry{.name = "Jiro", .cause = "won", .build = "a dusk spear"};
    CHECK_THAT(view::score_table({&entry, 1}).back(), says("won, bearing a dusk spear"));
}

} // namespace
} // namespace andon::test
