#include "support/catch.hpp"
#include "support/random_play.hpp"

namespace andon::test {

TEST_CASE("a command that is refused or questioned changes nothing", "[game][commands]") {
    int turned_down = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Scene scene = crowded_house(seed);
        Rng rng{seed};
        std::uint64_t before = scene.hash();
        for (int count = 0; count < 200; ++count) {
            const view::Action action = random_action(scene.knowledge(), rng);
            const bool accepted = std::holds_alternative<view::Accepted>(scene.submit(action));
            const std::uint64_t after = scene.hash();
            CAPTURE(seed, count, action.index());
            CHECK((accepted || after == before));
            turned_down += accepted ? 0 : 1;
            before = after;
        }
    }
    CHECK(turned_down > 200);
}

TEST_CASE("asking questions does not change the game", "[game][commands]") {
    Scene quiet = crowded_house(1);
    Scene curious = crowded_house(1);
    Rng rng{1};
    for (int count = 0; count < 200; ++count) {
        const view::Action action = random_action(curious.knowledge(), rng);
        curious.game().offers();
        curious.game().watched_cells();
        curious.submit(action, true);
        quiet.submit(action, true);
    }
    CHECK(quiet.hash() == curious.hash());
}

TEST_CASE("whatever is offered is accepted", "[game][commands]") {
    Scene scene = crowded_house(2);
    Rng rng{2};
    for (int count = 0; count < 150; ++count) {
        scene.submit(random_action(scene.knowledge(), rng), true);
        for (const view::Offer& offer : scene.game().offers()) {
            CAPTURE(offer.label);
            Scene trial{scene.world()};
            CHECK(std::holds_alternative<view::Accepted>(trial.submit(offer.action, true)));
        }
    }
}

TEST_CASE("debug commands need a debug game", "[game][commands]") {
    Scene scene{"#@.x#"};
    scene.edit([](rules::RuleContext& context) { context.world().debug = false; });
    CHECK(scene.refusal(action::DebugTeleport{{scene.at('x')}}) == Code::not_debugging);
    CHECK(scene.refusal(action::DebugReveal{}) == Code::not_debugging);
    CHECK(scene.refusal(action::DebugSpawn{"test_guard", scene.at('x')}) == Code::not_debugging);
    CHECK(scene.refusal(action::DebugVisit{"cave"}) == Code::not_debugging);
    CHECK(scene.game().debug_occupants().empty());
}

TEST_CASE("a level is as the hero left it", "[game][levels]") {
    Scene scene{"#+@>#", {.below = "#<#"}};
    scene.walk("h");
    scene.play(action::Drop{{scene.give("test_sword")}});
    scene.walk("l");
    scene.play(action::Climb{});
    scene.wait(50);
    scene.play(action::Climb{});
    CHECK(scene.hero().pos == scene.at('>'));
    CHECK(scene.terrain('+') == "open_door");
    CHECK(scene.lying(scene.at('@'), "test_sword") == 1);
}

} // namespace andon::test
