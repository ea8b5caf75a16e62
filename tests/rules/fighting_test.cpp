#include "support/catch.hpp"
#include "support/scene.hpp"

namespace andon::test {
namespace {

void hurt(Scene& scene, char glyph) {
    scene.edit(glyph, [](world::Actor& actor) { actor.hp = actor.max_hp / 4; });
}

} // namespace

TEST_CASE("track: it comes round an obstacle and attacks", "[rules][strategies]") {
    Scene scene{R"(
        #######
        #@.=.g#
        #..=..#
        #.....#
        #######)",
                {.legend = creature('g', "test_guard")}};
    CHECK(scene.wait_until([&] { return scene.attacks_on('@') > 0; }, 10));
}

TEST_CASE("track: a person opens a door to follow, and a beast cannot", "[rules][strategies]") {
    const auto gets_through = [](std::string_view key) {
        Scene scene{"#@'....h#", {.legend = creature('h', key)}};
        scene.wait(2);
        scene.play(action::Operate{{Direction::east}});
        return scene.wait_until([&] { return scene.attacks_on('@') > 0; }, 20);
    };
    CHECK(gets_through("test_guard"));
    CHECK_FALSE(gets_through("test_ant"));
}

TEST_CASE("defend: it strikes what is in reach, and does not give chase", "[rules][strategies]") {
    Scene scene{"#@.d#", {.legend = creature('d', "test_defender")}};
    scene.wait(5);
    CHECK(scene.actor('d').pos == scene.at('d'));
    CHECK(scene.attacks_on('@') == 0);
    scene.walk("l");
    CHECK(scene.attacks_on('@') == 1);
}

TEST_CASE("fight_or_flee: it fights while whole, and runs when hurt", "[rules][strategies]") {
    Scene scene{"#@c.......#", {.legend = creature('c', "test_coward")}};
    scene.wait(4);
    CHECK(scene.attacks_on('@') == 2);
    hurt(scene, 'c');
    scene.wait(4);
    CHECK(scene.steps_apart('c', '@') == 5);
}

TEST_CASE("fight_or_flee: cornered, it fights on", "[rules][strategies]") {
    Scene scene{"#@c#", {.legend = creature('c', "test_coward")}};
    hurt(scene, 'c');
    scene.wait(4);
    CHECK(scene.attacks_on('@') == 2);
}

TEST_CASE("hold_territory: it attacks only on its own ground", "[rules][strategies]") {
    Scene scene{"#@.......x.m#", {.legend = creature('m', "test_monkey")}};
    scene.wait(20);
    CHECK(scene.attacks_on('@') == 0);
    scene.teleport('x');
    CHECK(scene.wait_until([&] { return scene.attacks_on('@') > 0; }, 20));
    scene.teleport('@');
    scene.wait(20);
    CHECK(steps_between(scene.actor('m').pos, scene.at('m')) <= 3);
}

TEST_CASE("swarm: one that finds the hero draws the rest", "[rules][strategies]") {
    Scene scene{R"(
        ##################
        #................#
        #.@..s....a...b..#
        #................#
        ##################)",
                {.legend = creature('s', "test_ant") + creature('a', "test_ant") +
                           creature('b', "test_ant")}};
    CHECK(scene.wait_until(
        [&] { return scene.steps_apart('a', '@') + scene.steps_apart('b', '@') == 2; }, 25));
}

TEST_CASE("guard: it keeps by its ward, and avenges it", "[rules][strategies]") {
    Scene scene{R"(
        #########
        #@e....b#
        #.......#
        #########)",
                {.legend = creature('e', "test_elder") + creature('b', "test_bodyguard")}};
    scene.wait(8);
    CHECK(scene.steps_apart('b', 'e') == 2);
    CHECK(scene.attacks_on('@') == 0);
    while (scene.find('e') != nullptr) {
        scene.play(action::Strike{{scene.actor('e').pos}}, true);
    }
    scene.forget();
    CHECK(scene.wait_until([&] { return scene.attacks_on('@') > 0; }, 6));
}

TEST_CASE("yield: beaten, it stops fighting and can be spared or struck, on purpose",
          "[rules][strategies]") {
    Scene scene{"#@q..#", {.legend = creature('q', "test_quitter")}};
    hurt(scene, 'q');
    scene.wait(5);
    CHECK(scene.times_spoken(Cue::yields) == 1);
    CHECK(scene.attacks_on('@') == 0);
    CHECK(scene.knowledge().creatures.at(0).attitude == view::Attitude::yielded);
    CHECK(scene.is_questioned(action::Strike{{scene.at('q')}}));
    CHECK(scene.is_questioned(action::Spare{{Direction::east}}));
    scene.play(action::Spare{{Direction::east}}, true);
    CHECK(scene.knowledge().statistics.spared == 1);
    CHECK(scene.knowledge().hero.xp == 10);
    CHECK(scene.carried('q', "test_salve") == 1);
}

TEST_CASE("heal: it takes medicine only when it is low", "[rules][strategies]") {
    Scene scene{"#m#", {.legend = creature('m', "test_medic")}};
    scene.wait(3);
    CHECK(scene.carried('m', "test_salve") == 2);
    hurt(scene, 'm');
    scene.wait(3);
    CHECK(scene.carried('m', "test_salve") == 1);
    CHECK(scene.actor('m').health() >= 75);
}

TEST_CASE("keep_range: it backs off and shoots, and closes when it has nothing left",
          "[rules][strategies]") {
    Scene scene{"#@.s......#", {.legend = creature('s', "test_slinger")}};
    REQUIRE(scene.wait_until([&] { return scene.carried('s', "test_dart") == 0; }, 20));
    CHECK(scene.attacks_on('@') == 12);
    CHECK(scene.steps_apart('s', '@') == 4);
    CHECK(scene.wait_until([&] { return scene.steps_apart('s', '@') == 1; }, 4));
}

TEST_CASE("keep_range: it does not shoot through a friend", "[rules][strategies]") {
    Scene scene{"#@.d=s#",
                {.legend = creature('s', "test_slinger") + creature('d', "test_dummy") +
                           ground('=', "pit")}};
    scene.wait(6);
    CHECK(scene.awareness('s') == Awareness::hunting);
    CHECK(scene.carried('s', "test_dart") == 12);
}

TEST_CASE("steal: it snatches one thing and runs", "[rules][strategies]") {
    Scene scene{"#@.t.......#", {.legend = creature('t', "test_thief")}};
    REQUIRE(scene.wait_until([&] { return scene.carried('t', "test_lantern") == 1; }, 4));
    CHECK(scene.carried('@', "test_lantern") == 0);
    scene.wait(5);
    CHECK(scene.steps_apart('t', '@') == 6);
}

TEST_CASE("pose: it passes for an object until the hero is beside it", "[rules][strategies]") {
    Scene scene{"#@..m#", {.legend = creature('m', "test_mimic")}};
    scene.walk("l..");
    CHECK(scene.knowledge().creatures.empty());
    REQUIRE(scene.knowledge().pile(scene.at('m')).size() == 1);
    CHECK(scene.knowledge().pile(scene.at('m'))[0].name == "a sword");
    scene.walk("l");
    CHECK(scene.attacks_on('@') == 1);
    CHECK(scene.knowledge().creatures.size() == 1);
    CHECK(scene.knowledge().pile(scene.at('m')).empty());
}

TEST_CASE("startle: one that bolts is a decoy", "[rules][strategies]") {
    Scene scene{
        R"(
        ##############
        #@.p.........#
        ##########.###
        ##########g###)",
        {.legend = creature('p', "test_pheasant") + creature('g', "test_guard", Direction::south),
         .dark = true}};
    scene.wait(3);
    CHECK(scene.actor('p').pos == scene.at('p'));
    scene.walk("l...");
    CHECK(scene.steps_apart('p', '@') > 3);
    CHECK(scene.awareness('g') == Awareness::suspicious);
    CHECK(steps_between(scene.actor('g').mind.lead.value().where, scene.hero().pos) > 3);
}

TEST_CASE("startle: one that bites does so only if the hero comes close", "[rules][strategies]") {
    Scene scene{"#@..a#", {.legend = creature('a', "test_adder")}};
    scene.walk("..l..");
    CHECK(scene.attacks_on('@') == 0);
    scene.walk("l");
    CHECK(scene.attacks_on('@') == 1);
}

} // namespace andon::test
