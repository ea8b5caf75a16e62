#include "support/catch.hpp"
#include "support/scene.hpp"

namespace andon::test {
namespace {

bool is_wary(const Scene& scene) {
    return scene.level().wary_until > scene.world().now;
}

} // namespace

TEST_CASE("a far glimpse makes a watcher suspicious, and a second makes it hunt",
          "[rules][awareness]") {
    Scene scene{"#@....w#x#", {.legend = creature('w', "test_watcher")}};
    scene.wait();
    CHECK(scene.knowledge().creatures.at(0).awareness == Awareness::suspicious);
    CHECK(scene.times_spoken(Cue::suspects) == 1);
    SECTION("the hero stays") {
        scene.wait();
        CHECK(scene.knowledge().creatures.at(0).awareness == Awareness::hunting);
        CHECK(scene.knowledge().creatures.at(0).after_hero);
    }
    SECTION("the hero gets out of sight") {
        scene.teleport('x');
        CHECK(scene.wait_until([&] { return scene.awareness('w') == Awareness::calm; }, 12));
        CHECK(scene.level().record.times_seen == 0);
        CHECK_FALSE(is_wary(scene));
    }
}

TEST_CASE("even face to face, suspicion, alarm and a blow each leave a move between",
          "[rules][awareness]") {
    Scene scene{"#@g#", {.legend = creature('g', "test_guard")}};
    scene.wait();
    CHECK(scene.awareness('g') == Awareness::suspicious);
    scene.wait();
    CHECK(scene.awareness('g') == Awareness::hunting);
    CHECK(scene.attacks_on('@') == 0);
    scene.wait();
    CHECK(scene.attacks_on('@') == 1);
}

TEST_CASE("a hunter goes to where the hero was, searches, gives up and goes back",
          "[rules][awareness]") {
    Scene scene{R"(
        ###########
        #.......#.#
        #.@....g#x#
        #.......#.#
        ###########)",
                {.legend = creature('g', "test_guard")}};
    scene.wait(2);
    scene.teleport('x');
    REQUIRE(scene.wait_until([&] { return scene.awareness('g') != Awareness::hunting; }, 8));
    CHECK(scene.awareness('g') == Awareness::searching);
    CHECK(steps_between(scene.actor('g').pos, scene.at('@')) <= 1);
    scene.wait(10);
    CHECK(scene.awareness('g') == Awareness::searching);
    CHECK(scene.wait_until([&] { return scene.awareness('g') == Awareness::calm; }, 8));
    CHECK(scene.wait_until([&] { return scene.actor('g').pos == scene.at('g'); }, 8));
}

TEST_CASE("a shout brings friends in earshot to where the hero is", "[rules][awareness]") {
    Scene scene{R"(
        ##################
        #@..w..........#f#
        #.############.###
        #..g##############)",
                {.legend = creature('w', "test_watcher") + sleeper('g', "test_guard") +
                           creature('f', "test_guard")}};
    scene.wait(2);
    CHECK(scene.times_spoken(Cue::spots) == 1);
    CHECK(scene.awareness('f') == Awareness::calm);
    CHECK(scene.wait_until([&] { return scene.steps_apart('g', '@') == 1; }, 6));
}

TEST_CASE("an alarmed level stays wary, and then settles", "[rules][awareness]") {
    Scene scene{"#@.w#x#y.......f#",
                {.legend = creature('w', "test_watcher") + creature('f', "test_watcher")}};
    scene.wait(2);
    scene.teleport('x');
    const int delay = GENERATE(150, 210);
    scene.wait(delay);
    scene.teleport('y');
    scene.wait();
    CHECK((scene.awareness('f') > Awareness::calm) == (delay < 200));
}

TEST_CASE("a searcher who finds the hero raises the alarm, if nobody has", "[rules][awareness]") {
    Scene scene{"#@w#", {.legend = creature('w', "test_watcher")}};
    scene.edit('w', [](world::Actor& watcher) { watcher.mind.awareness = Awareness::searching; });
    scene.wait();
    CHECK(scene.awareness('w') == Awareness::hunting);
    CHECK(scene.times_spoken(Cue::spots) == 1);
    CHECK(is_wary(scene));
}

TEST_CASE("a shot from the dark gives away its origin, hit or miss", "[rules][awareness]") {
    Scene scene{"#@.....g#",
                {.legend = creature('g', "test_guard", Direction::east),
                 .dark = true,
                 .seed = GENERATE(1U, 2U, 3U, 4U, 5U, 6U)}};
    scene.play(action::Throw{scene.give("test_dart"), scene.at('g')});
    CHECK(scene.actor('g').mind.lead.value().where == scene.at('@'));
    CHECK(scene.wait_until([&] { return scene.steps_apart('g', '@') == 1; }, 7));
    CHECK(is_wary(scene));
}

TEST_CASE("near hunters follow on the stairs, down and up", "[rules][awareness]") {
    Scene scene{"#i@>.n....f#",
                {.legend = creature('i', "test_villager") + creature('n', "test_watcher") +
                           creature('f', "test_watcher"),
                 .below = "#<...#"}};
    scene.walk("l.");
    REQUIRE(scene.awareness('f') == Awareness::hunting);
    scene.play(action::Climb{});
    CHECK(scene.find('n') != nullptr);
    CHECK(scene.find('f') == nullptr);
    CHECK(scene.find('i') == nullptr);
    scene.play(action::Climb{});
    CHECK(scene.steps_apart('n', '@') == 1);
}

TEST_CASE("a carried light turns heads and wakes sleepers, as far as it reaches", "[rules]") {
    Scene scene{"#f......s..@..w#",
                {.legend = sleeper('f', "test_watcher") + sleeper('s', "test_watcher") +
                           creature('w', "test_watcher", Direction::east),
                 .dark = true}};
    scene.wait(10);
    REQUIRE(scene.awareness('w') == Awareness::calm);
    REQUIRE(scene.awareness('s') == Awareness::asleep);
    scene.play(action::Shutter{});
    CHECK(scene.awareness('w') == Awareness::suspicious);
    CHECK(scene.awareness('f') == Awareness::asleep);
    CHECK(scene.wait_until([&] { return scene.awareness('s') != Awareness::asleep; }, 10));
}

TEST_CASE("a comrade's body raises the alarm, once", "[rules][awareness]") {
    Scene scene{"#@s...w#x#",
                {.legend = sleeper('s', "test_straw_man") +
                           creature('w', "test_watcher", Direction::east)}};
    scene.walk("l");
    scene.teleport('x');
    CHECK_FALSE(is_wary(scene));
    scene.edit('w', [](world::Actor& watcher) { watcher.facing = Direction::west; });
    scene.wait();
    CHECK(scene.awareness('w') == Awareness::searching);
    CHECK(is_wary(scene));
    scene.wait(20);
    CHECK(scene.awareness('w') == Awareness::calm);
}

TEST_CASE("a light that is set down draws a guard to it", "[rules][awareness]") {
    Scene scene{"#x#@.......g#", {.legend = creature('g', "test_guard"), .dark = true}};
    scene.play(action::Shutter{});
    scene.play(action::Drop{{scene.letter_of("test_lantern")}});
    scene.teleport('x');
    CHECK(scene.wait_until([&] { return scene.actor('g').pos == scene.at('@'); }, 10));
}

} // namespace andon::test
