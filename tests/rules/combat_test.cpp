#include "support/catch.hpp"
#include "support/scene.hpp"

#include <cmath>
#include <set>

namespace andon::test {
namespace {

/// Replays one moment under many streams of chance. `wounds` plays it and says what it cost.
void check_odds(const world::World& moment, view::Odds shown,
                const std::function<int(Scene&)>& wounds) {
    constexpr int trials = 600;
    int hits = 0;
    std::set<int> damage;
    for (int trial = 0; trial < trials; ++trial) {
        world::World world = moment;
        world.rng = Rng{static_cast<std::uint64_t>(trial)};
        Scene scene{std::move(world)};
        if (const int dealt = wounds(scene); dealt > 0) {
            ++hits;
            damage.insert(dealt);
        }
    }
    const double chance = shown.hit / 100.0;
    const double deviation = std::sqrt(trials * chance * (1 - chance));
    CHECK(std::abs(hits - trials * chance) < 4 * deviation);
    REQUIRE(hits > 0);
    CHECK(*damage.begin() == shown.least_damage);
    CHECK(*damage.rbegin() == shown.most_damage);
}

view::Odds own_odds(const Scene& scene, char foe) {
    return scene.game().matchup(scene.actor(foe).pos).value().yours.value();
}

} // namespace

TEST_CASE("the odds shown for a blow are the odds it has", "[rules][combat]") {
    const auto [dark, asleep] =
        GENERATE(std::pair{false, false}, std::pair{true, false}, std::pair{false, true});
    Scene scene{"#@d#",
                {.legend = asleep ? sleeper('d', "test_dummy") : creature('d', "test_dummy"),
                 .dark = dark}};
    scene.play(action::Use{{scene.give("test_sword")}});
    CHECK(own_odds(scene, 'd').hit == (asleep ? 95 : dark ? 40 : 80));
    check_odds(scene.world(), own_odds(scene, 'd'), [](Scene& trial) {
        trial.walk("l");
        return trial.world().player.statistics.damage_dealt;
    });
}

TEST_CASE("the odds shown for a missile are the odds it has", "[rules][combat]") {
    Scene scene{"#@...d#", {.legend = creature('d', "test_dummy")}};
    const action::Throw shot{scene.give("test_dart"), scene.at('d')};
    check_odds(scene.world(), scene.game().trajectory(shot.letter, shot.target).odds.value(),
               [&](Scene& trial) {
                   trial.play(shot);
                   return trial.world().player.statistics.damage_dealt;
               });
}

TEST_CASE("the odds shown for a foe's blow are the odds it has", "[rules][combat]") {
    Scene scene{"#@d#", {.legend = creature('d', "test_defender")}};
    scene.play(action::Use{{scene.give("test_cuirass")}});
    REQUIRE(scene.wait_until([&] { return scene.awareness('d') == Awareness::hunting; }, 3));
    const int before = scene.knowledge().statistics.damage_taken;
    check_odds(scene.world(), scene.game().matchup(scene.at('d')).value().theirs.at(0),
               [&](Scene& trial) {
                   trial.wait();
                   return trial.world().player.statistics.damage_taken - before;
               });
}

TEST_CASE("a blow on the unaware does triple damage", "[rules][combat]") {
    const Scene scene{"#a@b#",
                      {.legend = creature('a', "test_watcher") + creature('b', "test_watcher")}};
    CHECK(scene.game().matchup(scene.at('a')).value().surprise);
    CHECK_FALSE(scene.game().matchup(scene.at('b')).value().surprise);
    CHECK(own_odds(scene, 'a').most_damage == 3 * own_odds(scene, 'b').most_damage);
}

TEST_CASE("a spirit is strong in the dark and weak when lit", "[rules][combat]") {
    Scene scene{"#@s#", {.legend = creature('s', "test_spirit"), .dark = true}};
    const view::Matchup dark = scene.game().matchup(scene.at('s')).value();
    scene.play(action::Shutter{});
    const view::Matchup lit = scene.game().matchup(scene.at('s')).value();
    CHECK(dark.theirs.at(0).hit > lit.theirs.at(0).hit);
    CHECK(dark.theirs.at(0).most_damage > lit.theirs.at(0).most_damage);
    CHECK(dark.yours.value().most_damage < lit.yours.value().most_damage);
}

TEST_CASE("silver bites only a spirit that is lit", "[rules][combat]") {
    constexpr int plain_damage = 4;
    const auto damage_to = [](std::string_view key, bool dark) {
        Scene scene{"#@s#", {.legend = creature('s', key), .dark = dark}};
        scene.play(action::Use{{scene.give("test_sickle")}});
        return own_odds(scene, 's').most_damage;
    };
    CHECK(damage_to("test_spirit", false) > plain_damage);
    CHECK(damage_to("test_spirit", true) < plain_damage);
    CHECK(damage_to("test_watcher", false) == plain_damage);
}

TEST_CASE("the peaceful are attacked only on purpose", "[rules][combat]") {
    Scene scene{"#@v.x#", {.legend = creature('v', "test_villager")}};
    CHECK(scene.is_questioned(action::Strike{{scene.at('v')}}));
    CHECK(scene.is_questioned(action::Throw{scene.give("test_dart"), scene.at('x')}));
    scene.walk("l");
    CHECK(scene.knowledge().creatures.at(0).attitude == view::Attitude::peaceful);
    scene.play(action::Strike{{scene.actor('v').pos}}, true);
    CHECK(scene.knowledge().creatures.at(0).attitude == view::Attitude::hostile);
}

TEST_CASE("only the first few of a kind give experience, and it raises the level",
          "[rules][combat]") {
    Scene scene{"#@x#"};
    const content::BodyTuning& body = test_content()->tuning.body;
    scene.edit([&](rules::RuleContext& context) { context.player.xp = body.level_xp.front() - 1; });
    const view::HeroSheet before = scene.knowledge().hero;
    for (int slain = 0; slain < body.lessons_per_kind + 2; ++slain) {
        scene.play(action::DebugSpawn{"test_straw_man", scene.at('x')});
        while (!scene.knowledge().creatures.empty()) {
            scene.walk("l");
        }
    }
    const view::HeroSheet& after = scene.knowledge().hero;
    CHECK(after.xp == before.xp + 10 * body.lessons_per_kind);
    CHECK(after.level > before.level);
    CHECK(after.max_hp == before.max_hp + 5 * (after.level - before.level));
}

TEST_CASE("wounds heal with rest", "[rules][combat]") {
    Scene scene{"#@#"};
    scene.edit('@', [](world::Actor& hero) { hero.hp = 1; });
    scene.wait(100);
    CHECK(scene.hero().health() == 50);
    scene.wait(100);
    CHECK(scene.hero().health() == 100);
}

TEST_CASE("death ends the game, and says why", "[rules][combat]") {
    Scene scene{"#@g#", {.legend = creature('g', "test_guard")}};
    scene.edit('@', [](world::Actor& hero) { hero.hp = hero.max_hp = 1; });
    REQUIRE(scene.wait_until([&] { return scene.knowledge().ending.has_value(); }, 30));
    const fact::RunEnded ending = scene.facts<fact::RunEnded>().at(0);
    CHECK(ending.fate == view::Fate::died);
    CHECK(ending.killer == keyed<content::CreatureDef>("test_guard"));
    CHECK(scene.refusal(action::Wait{}) == Code::game_over);
}

} // namespace andon::test
