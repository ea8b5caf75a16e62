#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

bool was_counted(const Scene& scene, content::Conduct conduct) {
    return std::ranges::any_of(scene.world().player.standing.counted, [&](const auto& entry) {
        return (*test_content())[entry.first].on == conduct;
    });
}

view::question::Attack warning_of_blow(Scene& scene, char glyph) {
    return scene.question<view::question::Attack>(action::Strike{{scene.at(glyph)}});
}

void slay(Scene& scene, char glyph) {
    apply_effects(scene, glyph, {effect::Harm{Dice::exactly(50)}});
}

TEST_CASE("a vow is warned of, counts unseen, and is entered in the ledger", "[rules]") {
    Scene scene{"@d", {sleeper('d', "test_dummy"), false, "test_knight"}};
    const int before = scene.knowledge().hero.honour;
    const content::DeedRef foul_blow = keyed<content::DeedDef>("test_foul_blow");
    CHECK(warning_of_blow(scene, 'd').deeds == std::vector{foul_blow});
    scene.play(action::Strike{{scene.at('d')}}, true);
    CHECK(scene.knowledge().hero.honour == before - 3);
    CHECK(scene.facts<fact::HonourChanged>().at(0).deed == foul_blow);
    CHECK(scene.game().ledger().at(0).reason == (*test_content())[foul_blow].text);
}

TEST_CASE("a vow against killing is warned of before a blow that may kill", "[rules]") {
    Scene monk{"@b", {sleeper('b', "bandit"), false, "sohei"}};
    CHECK((*test_content())[warning_of_blow(monk, 'b').deeds_if_it_kills.at(0)].honour == -2);
    Scene ninja{"@b", {sleeper('b', "bandit"), false, "ninja"}};
    CHECK_FALSE(ninja.is_questioned(action::Strike{{ninja.at('b')}}));
}

TEST_CASE("self-defence breaks no vow", "[rules]") {
    Scene scene{"@g", {creature('g', "test_guard"), false, "test_knight"}};
    scene.wait(2);
    scene.play(action::Strike{{scene.at('g')}});
    CHECK(scene.game().ledger().empty());
}

TEST_CASE("a murder counts only once a witness has reached the watch", "[rules]") {
    Scene scene{R"(
        #############
        #v@.w......#.
        ##########.#.
        #c.........#.
        #############)",
                {sleeper('v', "test_citizen") + creature('w', "test_citizen") +
                 creature('c', "test_constable")}};
    slay(scene, 'v');
    scene.wait(2);
    scene.reload();
    CHECK_FALSE(was_counted(scene, content::Conduct::murder));
    const bool silenced = GENERATE(false, true);
    if (silenced) {
        slay(scene, 'w');
    }
    scene.wait(30);
    CHECK(was_counted(scene, content::Conduct::murder) != silenced);
    CHECK(scene.world().story.awaited.size() == (silenced ? 1 : 0));
}

TEST_CASE("the warning counts only the watchers whom the hero knows of", "[rules]") {
    const bool dark = GENERATE(false, true);
    const bool watched = GENERATE(false, true);
    // The hero is lit, so a watcher sees it all from the dark.
    Scene scene{
        "*v@...w",
        {sleeper('v', "test_citizen") + (watched ? creature('w', "test_citizen") : ""), dark}};
    const view::question::Attack warning = warning_of_blow(scene, 'v');
    const bool costs_honour = !warning.deeds.empty() || !warning.deeds_if_it_kills.empty();
    CHECK(costs_honour == (watched && !dark));
}

} // namespace
} // namespace andon::test
