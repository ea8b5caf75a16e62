#include "rules/core/totals.hpp"
#include "support/catch.hpp"
#include "support/scene.hpp"

namespace andon::test {

TEST_CASE("like things stack, in the pack and on the ground", "[rules][pack]") {
    Scene scene{"#@ab#", {.legend = thing('a', "test_dart", 2) + thing('b', "test_dart", 3)}};
    scene.walk("l");
    scene.play(action::PickUp{});
    scene.walk("l");
    SECTION("in the pack") {
        scene.play(action::PickUp{});
        CHECK(scene.carried('@', "test_dart") == 5);
        CHECK(scene.hero().pack.size() == 2);
    }
    SECTION("on the ground") {
        scene.play(action::Drop{{scene.letter_of("test_dart")}});
        CHECK(scene.lying(scene.at('b'), "test_dart") == 5);
        CHECK(scene.knowledge().pile(scene.at('b')).size() == 1);
    }
}

TEST_CASE("lighting a torch takes one from the stack", "[rules][pack]") {
    Scene scene{"#@#"};
    scene.play(action::Use{{scene.give("test_torch", 3)}});
    scene.wait(30);
    CHECK(scene.carried('@', "test_torch") == 2);
}

TEST_CASE("the purse and the score stop at their limit", "[rules][pack]") {
    Scene scene{"#@v#", {.legend = thing('v', "test_vase")}};
    scene.edit([](rules::RuleContext& context) {
        context.player.money = rules::largest_total - 1;
        context.player.xp = rules::largest_total;
    });
    scene.walk("l");
    scene.play(action::PickUp{});
    CHECK(scene.knowledge().hero.money == 1'000'000'000);
    CHECK(scene.knowledge().score == 1'000'000'000);
}

TEST_CASE("a full pack takes only what stacks or goes to the purse", "[rules][pack]") {
    Scene scene{
        "#@sdv#",
        {.legend = thing('s', "test_sword") + thing('d', "test_dart") + thing('v', "test_vase")}};
    scene.give("test_dart");
    while (scene.hero().pack.size() < view::pack_slots) {
        scene.give("test_skull");
    }
    scene.walk("l");
    CHECK(scene.refusal(action::PickUp{}) == Code::pack_full);
    scene.walk("l");
    scene.play(action::PickUp{});
    CHECK(scene.carried('@', "test_dart") == 2);
    scene.walk("l");
    scene.play(action::PickUp{});
    CHECK(scene.knowledge().hero.money == 10);
}

TEST_CASE("a weapon replaces the one in hand", "[rules][pack]") {
    Scene scene{"#@.d#", {.legend = creature('d', "test_dummy")}};
    const char sword = scene.give("test_sword");
    scene.play(action::Use{{scene.give("test_spear")}});
    CHECK_FALSE(scene.refusal(action::Strike{{scene.at('d')}}));
    scene.play(action::Use{{sword}});
    CHECK(scene.refusal(action::Strike{{scene.at('d')}}) == Code::out_of_reach);
    CHECK(std::ranges::count(scene.hero().pack, true, &world::Item::worn) == 1);
}

TEST_CASE("armour counts only while it is worn", "[rules][pack]") {
    Scene scene{"#@#"};
    const char cuirass = scene.give("test_cuirass");
    CHECK(scene.knowledge().hero.stats.armour == 0);
    scene.play(action::Use{{cuirass}});
    CHECK(scene.knowledge().hero.stats.armour == 1);
    scene.play(action::Drop{{cuirass}});
    scene.play(action::PickUp{});
    CHECK(scene.knowledge().hero.stats.armour == 0);
}

TEST_CASE("a thrown thing lands where its path was shown to end", "[rules][pack]") {
    const auto [drawing, cells] =
        GENERATE(std::pair{"#@...x....#", 4}, std::pair{"#@.......x#", 6},
                 std::pair{"#@..=...x.#", 2}, std::pair{"#@.^.x....#", 4});
    Scene scene{drawing};
    const char dart = scene.give("test_dart", 2);
    const Pos end = scene.at('@') + Pos{cells, 0};
    CHECK(scene.game().trajectory(dart, scene.at('x')).cells.back() == end);
    scene.play(action::Throw{dart, scene.at('x')});
    CHECK(scene.lying(end, "test_dart") == 1);
    CHECK(scene.carried('@', "test_dart") == 1);
}

TEST_CASE("nothing thrown is lost in a pit", "[rules][pack]") {
    Scene scene{"#@.x^.#"};
    scene.play(action::Throw{scene.give("test_dart"), scene.at('^')});
    CHECK(scene.lying(scene.at('x'), "test_dart") == 1);
}

TEST_CASE("a thrown torch lights where it lands", "[rules][pack]") {
    Scene scene{"#@.....x#", {.dark = true}};
    const char torch = scene.give("test_torch");
    scene.play(action::Use{{torch}});
    scene.play(action::Throw{torch, scene.at('x')});
    CHECK(scene.knowledge().sees(scene.at('x')));
    CHECK(scene.knowledge().hero.light == Brightness::dark);
}

TEST_CASE("in the dark the hero overlooks loot that does not glint", "[rules][pack]") {
    Scene scene{"#v@..j#",
                {.legend = thing('v', "test_vase") + thing('j', "test_jewel"), .dark = true}};
    CHECK(scene.knowledge().pile(scene.at('v')).empty());
    CHECK(scene.knowledge().pile(scene.at('j')).size() == 1);
    scene.play(action::Shutter{});
    CHECK(scene.knowledge().pile(scene.at('v')).size() == 1);
}

} // namespace andon::test
