#include "support/catch.hpp"
#include "support/scene.hpp"

namespace andon::test {
namespace {

/// Whether `w` stirs when the hero takes one step east in the dark.
bool hears_a_step(std::string_view drawing, const std::string& legend, bool armoured) {
    Scene scene{drawing,
                {.legend = creature('w', "test_watcher", Direction::east) + legend, .dark = true}};
    if (armoured) {
        scene.play(action::Use{{scene.give("test_cuirass")}});
    }
    scene.walk("l");
    return scene.awareness('w') > Awareness::calm;
}

} // namespace

TEST_CASE("armour makes footsteps carry", "[rules][noise]") {
    CHECK_FALSE(hears_a_step("#@....w#", "", false));
    CHECK(hears_a_step("#@....w#", "", true));
    CHECK_FALSE(hears_a_step("#@.....w#", "", true));
}

TEST_CASE("noise goes round corners, and not through walls", "[rules][noise]") {
    CHECK(hears_a_step(R"(
        #@..#
        ###.#
        ###w#)",
                       "", true));
    CHECK_FALSE(hears_a_step("#@.#w#", "", true));
}

TEST_CASE("a closed door muffles noise", "[rules][noise]") {
    CHECK(hears_a_step("#@.'.w#", "", true));
    CHECK_FALSE(hears_a_step("#@.+.w#", "", true));
}

TEST_CASE("a nightingale floor creaks under the lightest foot", "[rules][noise]") {
    CHECK(hears_a_step("#@n....w#", ground('n', "nightingale_floor"), false));
}

TEST_CASE("a nightingale floor shows only in light, and can be leapt", "[rules][noise]") {
    Scene scene{"#@n......w#",
                {.legend = ground('n', "nightingale_floor") +
                           creature('w', "test_watcher", Direction::east),
                 .dark = true}};
    CHECK(scene.knowledge().terrain(scene.at('n'))->step_noise == 0);
    scene.play(action::Shutter{});
    scene.play(action::Shutter{});
    CHECK(scene.knowledge().terrain(scene.at('n'))->step_noise > 0);
    scene.play(action::Leap{{Direction::east}});
    CHECK(scene.awareness('w') == Awareness::calm);
}

TEST_CASE("opening a door is heard close by", "[rules][noise]") {
    CHECK(hears_a_step("#@+.w#", "", false));
}

TEST_CASE("a guard goes to look where a thrown thing fell", "[rules][noise]") {
    Scene scene{"#@.....x....g#",
                {.legend = creature('g', "test_guard", Direction::east), .dark = true}};
    scene.play(action::Throw{scene.give("test_dart"), scene.at('x')});
    CHECK(scene.awareness('g') == Awareness::suspicious);
    CHECK(scene.wait_until([&] { return scene.actor('g').pos == scene.at('x'); }, 6));
}

TEST_CASE("a fight wakes a sleeper, and a clean kill does not", "[rules][noise]") {
    const auto wakes = [](std::string_view victim) {
        Scene scene{"#@v.w#",
                    {.legend = sleeper('v', victim) + sleeper('w', "test_watcher"), .dark = true}};
        scene.walk("l");
        return scene.awareness('w') != Awareness::asleep;
    };
    CHECK(wakes("test_dummy"));
    CHECK_FALSE(wakes("test_straw_man"));
}

TEST_CASE("the steps of its own kind do not disturb a guard", "[rules][noise]") {
    Scene scene{
        "#g...xw#",
        {.legend = creature('g', "test_guard") + creature('w', "test_watcher", Direction::east),
         .dark = true}};
    scene.edit('g', [&](world::Actor& guard) { guard.mind.home = scene.at('x'); });
    scene.wait(5);
    CHECK(scene.actor('g').pos == scene.at('x'));
    CHECK(scene.awareness('w') == Awareness::calm);
}

TEST_CASE("what the hero hears is marked, until the next command", "[rules][noise]") {
    Scene scene{"#@..xg#", {.legend = creature('g', "test_guard"), .dark = true}};
    scene.edit('g', [&](world::Actor& guard) { guard.mind.home = scene.at('x'); });
    scene.wait();
    CHECK(scene.knowledge().traces ==
          std::vector<view::Trace>{{scene.at('x'), view::Sense::hearing}});
    scene.wait();
    CHECK(scene.knowledge().traces.empty());
}

} // namespace andon::test
