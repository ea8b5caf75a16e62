#include "support/catch.hpp"
#include "support/scene.hpp"

namespace andon::test {
namespace {

/// Makes the cells west of `|` a public room and the rest a private one, and dresses the hero.
void dress_for_the_house(Scene& scene, std::string_view clothes) {
    const char letter = scene.give(clothes);
    scene.edit('@', [&](world::Actor& hero) {
        std::ranges::find(hero.pack, letter, &world::Item::letter)->worn = true;
    });
    scene.edit([&](rules::RuleContext& context) {
        const int border = scene.at('|').x;
        context.level().rooms = {{{1, 0, border - 2, 1}, content::Zone::open},
                                 {{border + 1, 0, 20, 1}, content::Zone::household}};
    });
}

const char* const border = "\"|\" = \"floor\"\n";

} // namespace

TEST_CASE("a hidden hero is not seen until they move", "[rules][stealth]") {
    Scene scene{
        "#@b.w#",
        {.legend = ground('b', GENERATE("bush", "folding_screen", "crawlspace", "shallows")) +
                   creature('w', "test_watcher", Direction::east)}};
    CHECK(scene.refusal(action::Hide{}) == Code::no_cover);
    scene.teleport('b');
    scene.play(action::Hide{});
    scene.edit('w', [](world::Actor& watcher) { watcher.facing = Direction::west; });
    scene.wait(5);
    CHECK(scene.awareness('w') == Awareness::calm);
    scene.walk("h.");
    CHECK(scene.awareness('w') == Awareness::hunting);
}

TEST_CASE("there is no hiding with a light, or in a hunter's full view", "[rules][stealth]") {
    Scene scene{"#@b.w#", {.legend = ground('b', "bush") + creature('w', "test_watcher")}};
    Code why = Code::carrying_light;
    SECTION("with a light") {
        scene.edit('w', [](world::Actor& watcher) { watcher.facing = Direction::east; });
        scene.play(action::Shutter{});
    }
    SECTION("in full view") {
        why = Code::watched;
        scene.wait(2);
    }
    scene.teleport('b');
    CHECK(scene.refusal(action::Hide{}) == why);
}

TEST_CASE("an unseen hunter foils hiding, at the cost of the turn", "[rules][stealth]") {
    Scene scene{"#@b.s#",
                {.legend = ground('b', "bush") + creature('s', "test_spirit"), .dark = true}};
    scene.walk("l");
    scene.play(action::Hide{});
    CHECK_FALSE(scene.knowledge().hero.hidden);
    CHECK(scene.facts<fact::Foiled>().at(0).obstacle == fact::Obstacle::watched);
    CHECK(scene.world().now == turns(2));
}

TEST_CASE("a dog's nose finds a hidden hero", "[rules][stealth]") {
    Scene scene{"#@b.d#", {.legend = ground('b', "bush") + creature('d', "test_dog")}};
    scene.teleport('b');
    scene.play(action::Hide{});
    CHECK(scene.awareness('d') == Awareness::hunting);
}

TEST_CASE("under water, breath runs out when the screen says, and is heard", "[rules][stealth]") {
    Scene scene{"#@b.w#",
                {.legend = ground('b', "shallows") + creature('w', "test_watcher", Direction::east),
                 .dark = true}};
    scene.teleport('b');
    scene.play(action::Hide{});
    scene.wait(scene.knowledge().hero.breath.value());
    CHECK(scene.knowledge().hero.breath == 0);
    CHECK(scene.awareness('w') == Awareness::calm);
    scene.wait();
    CHECK_FALSE(scene.knowledge().hero.hidden);
    CHECK(scene.awareness('w') > Awareness::calm);
}

TEST_CASE("a disguise holds only in its own zone", "[rules][stealth]") {
    const bool public_dress = GENERATE(false, true);
    const char room = GENERATE('a', 'b');
    Scene scene{"#@.a.|b.w#", {.legend = border + creature('w', "test_watcher")}};
    dress_for_the_house(scene, public_dress ? "test_livery" : "test_gown");
    scene.teleport(room);
    scene.wait(3);
    const bool suits = public_dress == (room == 'a');
    CHECK(scene.knowledge().hero.disguise_holds == suits);
    CHECK(scene.awareness('w') == (suits ? Awareness::calm : Awareness::hunting));
}

TEST_CASE("a disguise fails face to face, and holds again after a while", "[rules][stealth]") {
    Scene scene{"#@..w#x.|#", {.legend = border + creature('w', "test_watcher")}};
    dress_for_the_house(scene, "test_livery");
    scene.walk("l");
    CHECK(scene.awareness('w') == Awareness::calm);
    scene.walk("l.");
    CHECK(scene.awareness('w') == Awareness::hunting);
    scene.teleport('x');
    scene.wait(55);
    CHECK(scene.knowledge().hero.unmasked_turns == 5);
    CHECK(scene.knowledge().hero.alarm_turns == 145);
    CHECK(scene.knowledge().hero.disguise_holds == false);
    scene.wait(5);
    CHECK(scene.knowledge().hero.disguise_holds == true);
}

TEST_CASE("a suspicious act breaks a disguise, but only if it is seen", "[rules][stealth]") {
    const view::Action act =
        GENERATE(as<view::Action>{}, action::PickUp{}, action::Hide{},
                 action::Leap{{Direction::east}}, action::Operate{{Direction::west}});
    const bool watched = GENERATE(false, true);
    Scene scene{
        "#@*b....w..|#",
        {.legend = border +
                   creature('w', "test_watcher", watched ? Direction::west : Direction::east) +
                   R"(b = { terrain = "bush", item = "test_vase" })"}};
    dress_for_the_house(scene, "test_livery");
    scene.teleport('b');
    scene.play(act);
    CAPTURE(act.index());
    CHECK(scene.knowledge().hero.disguise_holds == !watched);
}

TEST_CASE("a disguise does not fool a beast", "[rules][stealth]") {
    Scene scene{"#@..c..|#", {.legend = border + creature('c', "test_cat")}};
    dress_for_the_house(scene, "test_livery");
    scene.wait();
    CHECK(scene.awareness('c') == Awareness::hunting);
}

TEST_CASE("leaving a level of the mansion rates the loot taken and the times seen",
          "[rules][stealth]") {
    Scene scene{"#@v>#x.w#",
                {.legend = thing('v', "test_vase") + creature('w', "test_watcher"),
                 .below = "#<#",
                 .place = "mansion"}};
    const auto leave = [&] {
        scene.teleport('>');
        scene.play(action::Climb{});
        const fact::LevelRated rated = scene.facts<fact::LevelRated>().at(0);
        CHECK(rated.loot == 1);
        return std::pair{rated.loot_taken, rated.times_seen};
    };
    scene.walk("l");
    SECTION("unseen and empty-handed") {
        CHECK(leave() == std::pair{0, 0});
        CHECK(scene.knowledge().hero.xp > 0);
    }
    SECTION("unseen with the loot") {
        scene.play(action::PickUp{});
        CHECK(leave() == std::pair{1, 0});
        CHECK(scene.facts<fact::LevelRated>().at(0).xp == 2 * test_content()->tuning.body.loot_xp);
    }
    SECTION("seen with the loot") {
        scene.play(action::PickUp{});
        scene.teleport('x');
        scene.wait(2);
        CHECK(leave() == std::pair{1, 1});
    }
}

} // namespace andon::test
