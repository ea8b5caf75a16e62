#include "rules/mechanics/awareness/noise.hpp"
#include "support/catch.hpp"
#include "support/scene.hpp"

namespace andon::test {
namespace {

view::Attitude attitude_of(const Scene& scene, char glyph) {
    const view::SeenCreature* seen = scene.knowledge().creature_at(scene.actor(glyph).pos);
    REQUIRE(seen != nullptr);
    return seen->attitude;
}

/// Strikes `v` until a blow tells, and then watches from behind a lattice at `x`.
void wound_and_withdraw(Scene& scene) {
    while (scene.knowledge().statistics.damage_dealt == 0) {
        scene.play(action::Strike{{scene.actor('v').pos}}, true);
    }
    scene.teleport('x');
}

} // namespace

TEST_CASE("factions that hate each other fight with no hero there", "[rules][society]") {
    Scene scene{"#g....r.v#",
                {.legend = creature('g', "test_guard", Direction::east) +
                           creature('r', "test_rival") + creature('v', "test_elder")}};
    CHECK(scene.wait_until([&] { return scene.find('g') == nullptr || scene.find('r') == nullptr; },
                           60));
    CHECK(scene.find('v') != nullptr);
}

TEST_CASE("an offence is held by the victim and by friends who saw it", "[rules][society]") {
    Scene scene{"#x=@v.s.b#",
                {.legend = creature('v', "test_villager") + creature('s', "test_villager") +
                           creature('b', "test_villager", Direction::east)}};
    scene.play(action::Strike{{scene.at('v')}}, true);
    scene.reload();
    CHECK(attitude_of(scene, 'v') == view::Attitude::hostile);
    CHECK(attitude_of(scene, 's') == view::Attitude::hostile);
    CHECK(attitude_of(scene, 'b') == view::Attitude::peaceful);
}

TEST_CASE("a grudge fades, and the worse the offence the later", "[rules][society]") {
    const auto turns_held = [](std::string_view victim) {
        Scene scene{"#x=@v.s#", {.legend = creature('v', victim) + creature('s', "test_villager")}};
        wound_and_withdraw(scene);
        CHECK(scene.wait_until([&] { return scene.actor('s').mind.grudges.empty(); }, 2100));
        CHECK(attitude_of(scene, 's') == view::Attitude::peaceful);
        return scene.world().now.whole_turns();
    };
    const int for_a_wound = turns_held("test_villager");
    CHECK(for_a_wound >= 200);
    CHECK(turns_held("test_elder") > 5 * for_a_wound);
}

TEST_CASE("a follower takes up its leader's grudge on meeting it", "[rules][society]") {
    Scene scene{"#x=@v.=f#",
                {.legend = creature('v', "test_villager") + sleeper('f', "test_villager")}};
    const bool follows = GENERATE(false, true);
    scene.edit('v', [&](world::Actor& leader) {
        leader.mind.grudges = {{scene.hero().id, turns(100)}};
    });
    scene.edit('f', [&](world::Actor& other) {
        other.mind.awareness = Awareness::calm;
        other.mind.leader = follows ? scene.actor('v').id : world::ActorId{};
    });
    scene.teleport('x');
    scene.wait();
    CHECK((attitude_of(scene, 'f') == view::Attitude::hostile) == follows);
}

TEST_CASE("the secret ally looks like any guard until seen up close", "[rules][society]") {
    Scene scene{"#@....a#.x#", {.legend = creature('a', "test_ally")}};
    CHECK(scene.knowledge().creatures.at(0).name == "guard");
    CHECK(attitude_of(scene, 'a') == view::Attitude::hostile);
    CHECK(scene.knowledge().terrain(scene.at('x')) == nullptr);
    scene.walk("lll..");
    CHECK(scene.knowledge().creatures.at(0).name == "ally");
    CHECK(attitude_of(scene, 'a') == view::Attitude::peaceful);
    CHECK(scene.times_spoken(Cue::confides) == 1);
    CHECK(scene.knowledge().terrain(scene.at('x')) != nullptr);
    CHECK(scene.level().record.times_seen == 0);
}

TEST_CASE("the secret ally does not rouse the house over a body", "[rules][society]") {
    Scene scene{"#@s...a#x#",
                {.legend = sleeper('s', "test_straw_man") + sleeper('a', "test_ally")}};
    scene.walk("l");
    scene.teleport('x');
    scene.edit('a', [](world::Actor& ally) { ally.mind.awareness = Awareness::calm; });
    scene.wait(3);
    CHECK(scene.count<fact::AlarmRaised>() == 0);
}

TEST_CASE("the secret ally does not challenge the hero over a noise", "[rules][society]") {
    const std::string listener = GENERATE("test_ally", "test_guard");
    Scene scene{R"(
        #######
        #@.#.a#
        #.....#
        #######)",
                {.legend = creature('a', listener, Direction::east), .dark = true}};
    scene.edit([](rules::RuleContext& context) {
        rules::make_noise(context,
                          {context.hero()->pos, 20, rules::Sound::clatter, context.hero()});
    });
    CHECK((scene.awareness('a') == Awareness::calm) == (listener == "test_ally"));
}

} // namespace andon::test
