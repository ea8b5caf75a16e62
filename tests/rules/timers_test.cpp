#include "support/catch.hpp"
#include "support/scene.hpp"

namespace andon::test {
namespace {

constexpr int torch_turns = 20;
constexpr int corpse_turns = 30;

/// Waits out a deadline, checking that the thing is there on the turn before and gone on time.
/// The same must hold if the game is saved and loaded on the way.
void check_lasts_until(Scene& scene, int deadline, const std::function<int()>& count) {
    if (GENERATE(false, true)) {
        scene.reload();
    }
    scene.wait(deadline - 1 - scene.world().now.whole_turns());
    CHECK(count() == 1);
    scene.wait();
    CHECK(count() == 0);
}

} // namespace

TEST_CASE("creatures act as often as their speed says", "[rules][timers]") {
    Scene scene{R"(
        #.h.#
        #d@t#)",
                {.legend = creature('h', "test_hare", Direction::south) +
                           creature('d', "test_defender", Direction::east) +
                           creature('t', "test_tortoise")}};
    scene.wait(4);
    scene.forget();
    scene.wait(10);
    CHECK(scene.count<fact::Attacked>('h') == 20);
    CHECK(scene.count<fact::Attacked>('d') == 10);
    CHECK(scene.count<fact::Attacked>('t') == 5);
}

TEST_CASE("the queues run without a hero", "[rules][timers]") {
    Scene scene{"#(#"};
    scene.wait(torch_turns - 1);
    CHECK(scene.lying(scene.at('('), "test_torch") == 1);
    scene.wait();
    CHECK(scene.lying(scene.at('('), "test_torch") == 0);
}

TEST_CASE("a torch burns out on time when picked up and carried", "[rules][timers]") {
    Scene scene{"#@(#", {.dark = true}};
    scene.walk("l");
    scene.play(action::PickUp{});
    check_lasts_until(scene, torch_turns, [&] { return scene.carried('@', "test_torch"); });
    CHECK(scene.knowledge().hero.light == Brightness::dark);
    CHECK(scene.perceived<fact::ItemExpired>().size() == 1);
}

TEST_CASE("a torch burns out on time when lit and dropped", "[rules][timers]") {
    Scene scene{"#@.#", {.dark = true}};
    const char torch = scene.give("test_torch");
    scene.play(action::Use{{torch}});
    scene.play(action::Drop{{torch}});
    check_lasts_until(scene, torch_turns, [&] { return scene.lying(scene.at('@'), "test_torch"); });
}

TEST_CASE("a torch burns out on time in a monster's hand", "[rules][timers]") {
    Scene scene{"#@#t#", {.legend = creature('t', "test_torchbearer")}};
    check_lasts_until(scene, torch_turns, [&] { return scene.carried('t', "test_torch"); });
}

TEST_CASE("a torch burns out on time when dropped on another level", "[rules][timers]") {
    Scene scene{"#@(>#", {.below = "#<.#"}};
    scene.walk("l");
    scene.play(action::PickUp{});
    scene.walk("l");
    scene.play(action::Climb{});
    scene.play(action::Drop{{scene.letter_of("test_torch")}});
    check_lasts_until(scene, torch_turns, [&] { return scene.lying(scene.at('<'), "test_torch"); });
}

TEST_CASE("a torch burns out on time on a monster that takes the stairs", "[rules][timers]") {
    Scene scene{"#@>.t#", {.legend = creature('t', "test_torchbearer"), .below = "#<..#"}};
    scene.walk(".l");
    scene.play(action::Climb{});
    check_lasts_until(scene, torch_turns, [&] { return scene.carried('t', "test_torch"); });
}

TEST_CASE("a torch that is put out keeps what is left of it", "[rules][timers]") {
    Scene scene{"#@#"};
    const char torch = scene.give("test_torch");
    scene.play(action::Use{{torch}});
    scene.wait(4);
    scene.play(action::Use{{torch}});
    scene.wait(49);
    scene.play(action::Use{{torch}});
    check_lasts_until(scene, torch_turns + 50, [&] { return scene.carried('@', "test_torch"); });
}

TEST_CASE("a lantern burns oil only while open, and is kept when dry", "[rules][timers]") {
    Scene scene{"#@#", {.dark = true}};
    const int full = scene.knowledge().lantern()->turns_left;
    scene.wait(10);
    scene.play(action::Shutter{});
    CHECK(scene.knowledge().lantern()->turns_left == full - 1);
    scene.wait(full - 1);
    CHECK(scene.knowledge().hero.light == Brightness::dark);
    CHECK(scene.carried('@', "test_lantern") == 1);
}

TEST_CASE("a corpse rots on time", "[rules][timers]") {
    Scene scene{"#@s>#", {.legend = sleeper('s', "test_straw_man"), .below = "#<.#"}};
    const Pos fell = scene.at('s');
    scene.walk("ll");
    REQUIRE(scene.find('s') == nullptr);

    SECTION("where it fell") {
        check_lasts_until(scene, corpse_turns, [&] { return scene.lying(fell, "test_corpse"); });
        CHECK(scene.lying(fell, "test_skull") == 1);
    }
    SECTION("carried to another level") {
        scene.play(action::PickUp{});
        scene.walk("l");
        scene.play(action::Climb{});
        check_lasts_until(scene, corpse_turns, [&] { return scene.carried('@', "test_corpse"); });
        CHECK(scene.carried('@', "test_skull") == 1);
    }
    SECTION("left behind, if the hero is back in time") {
        scene.walk("l");
        scene.play(action::Climb{});
        scene.wait(10);
        scene.play(action::Climb{});
        check_lasts_until(scene, corpse_turns, [&] { return scene.lying(fell, "test_corpse"); });
    }
}

TEST_CASE("what ran out while the hero was away is gone, without a word", "[rules][timers]") {
    Scene scene{"#(@s>#", {.legend = sleeper('s', "test_straw_man"), .below = "#<.#"}};
    scene.walk("lll");
    scene.play(action::Climb{});
    scene.wait(corpse_turns);
    if (GENERATE(false, true)) {
        scene.reload();
    }
    scene.play(action::Climb{});
    CHECK(scene.lying(scene.at('('), "test_torch") == 0);
    CHECK(scene.lying(scene.at('s'), "test_skull") == 1);
    CHECK(scene.count<fact::ItemExpired>() == 2);
    CHECK(scene.perceived<fact::ItemExpired>().empty());
}

} // namespace andon::test
