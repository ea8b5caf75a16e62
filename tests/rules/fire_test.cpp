#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

content::Effects spark() {
    return {effect::Ignite{}};
}

TEST_CASE("fire eats through paper, gives light and then smoke, and stops at water", "[rules]") {
    Scene scene{R"(
        ############
        #@..xpqr~s.#
        ############)",
                {ground('p', "test_paper") + ground('q', "test_paper") + ground('r', "test_paper") +
                     ground('s', "test_paper"),
                 true}};
    apply_effects(scene, 'x', spark());
    scene.wait(1);
    CHECK(scene.terrain('p') == "fire");
    CHECK(scene.is_lit('p'));
    scene.reload();
    scene.wait(2);
    CHECK(scene.terrain('p') == "smoke");
    scene.wait(20);
    CHECK(scene.terrain('r') == "floor");
    CHECK(scene.terrain('s') == "test_paper");
    CHECK(scene.level().overlays.empty());
}

TEST_CASE("a grass fire dies out, however much grass there is", "[rules]") {
    Scene scene{
        R"(
        ########################
        #@...xa,,,,,,,,,,,,,,z.#
        ########################)",
        {ground(',', "test_grass") + ground('a', "test_grass") + ground('z', "test_grass")}};
    apply_effects(scene, 'x', spark());
    scene.wait(40);
    CHECK(scene.terrain('a') == "floor");
    CHECK(scene.terrain('z') == "test_grass");
}

TEST_CASE("fire runs along spilt oil, and burns whoever stands in it", "[rules]") {
    Scene scene{R"(
        ############
        #@..x..o..d#
        ############)",
                {creature('d', "test_dummy")}};
    apply_effects(scene, 'o', {effect::Cover{keyed<content::TerrainDef>("spilt_oil"), 50, 3}});
    apply_effects(scene, 'x', spark());
    CHECK(scene.wait_until([&] { return scene.actor('d').hp < 9000; }, 10));
}

TEST_CASE("fire that has gone out of sight is not remembered as burning", "[rules]") {
    Scene scene{R"(
        #######
        #a#@.x#
        #######)"};
    apply_effects(scene, 'x', spark());
    CHECK(scene.knowledge().terrain(scene.at('x'))->is_harmful());
    scene.teleport('a');
    CHECK_FALSE(scene.knowledge().terrain(scene.at('x'))->is_harmful());
}

TEST_CASE("lighting a bomb splits it from its stack, and it goes off in the pack", "[rules]") {
    Scene scene{"@."};
    scene.play(action::Use{{scene.give("test_bomb", 3)}});
    scene.wait(2);
    CHECK(scene.knowledge().statistics.damage_taken == 0);
    scene.wait(1);
    CHECK(scene.knowledge().statistics.damage_taken == 7);
    CHECK(scene.carried('@', "test_bomb") == 2);
}

TEST_CASE("a bomb goes off on time on a level that was left", "[rules]") {
    Scene scene{"@>..xw", {sleeper('w', "test_elder"), false, "tester", 1, "<."}};
    scene.play(action::Throw{scene.give("test_bomb"), scene.at('x')}, true);
    scene.walk("l");
    scene.play(action::Climb{});
    scene.wait(9);
    scene.reload();
    scene.play(action::Climb{});
    CHECK(scene.find('w') == nullptr);
    CHECK(scene.lying(scene.at('x'), "test_bomb") == 0);
}

TEST_CASE("bombs that set each other off come to an end", "[rules]") {
    Scene scene{R"(
        ###############
        #@...xbbbbbbbb#
        #.....bbbbbbbb#
        ###############)",
                {thing('b', "test_bomb", 3)}};
    apply_effects(scene, 'x', {effect::Blast{Dice::exactly(1)}});
    scene.wait(20);
    CHECK(scene.level().piles.empty());
}

TEST_CASE("throwing a bomb at one's own feet asks first", "[rules]") {
    Scene scene{"@a..b"};
    const char bomb = scene.give("test_bomb");
    CHECK(scene.is_questioned(action::Throw{bomb, scene.at('a')}));
    CHECK_FALSE(scene.game().objection(action::Throw{bomb, scene.at('b')}).has_value());
}

} // namespace
} // namespace andon::test
