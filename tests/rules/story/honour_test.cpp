#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

bool was_counted(const Scene& scene, content::Conduct conduct) {
    return std::ranges::any_of(scene.world().player.standing.counted, [&](const auto& entry) {
        return (*test_content())[entry.first].on == conduct;
    });
}

void slay(Scene& scene, char glyph) {
    apply_effects(scene, glyph, {effect::Harm{Dice::exactly(50)}});
}

TEST_CASE("a vow is warned of, counts unseen, and is entered in the ledger", "[rules]") {
    Scene scene{"@d", {sleeper('d', "test_dummy"), false, "test_knight"}};
    const int before = scene.knowledge().hero.honour;
    const view::Reply reply = scene.submit(action::Strike{{scene.at('d')}});
    CHECK_THAT(std::get<view::NeedsConfirming>(reply).question, says("cost 3 honour"));
    scene.play(action::Strike{{scene.at('d')}}, true);
    CHECK(scene.knowledge().hero.honour == before - 3);
    CHECK(scene.game().ledger().back().reason == "A foul blow");
}

TEST_CASE("a vow against killing is warned of before a blow that may kill", "[rules]") {
    Scene monk{"@b", {sleeper('b', "bandit"), false, "sohei"}};
    const view::Reply reply = monk.submit(action::Strike{{monk.at('b')}});
    CHECK_THAT(std::get<view::NeedsConfirming>(reply).question,
               says("may kill. It would cost 2 honour"));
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
    const view::Reply reply = scene.submit(action::Strike{{scene.at('v')}});
    const std::string question = std::get<view::NeedsConfirming>(reply).question;
    CHECK((question.find("honour") != std::string::npos) == (watched && !dark));
}

} // namespace
} // namespace andon::test
