// What the monk's tunnel gives for its danger.
#include "support/catch.hpp"
#include "support/scene.hpp"

namespace andon::test {
namespace {

Scene at_the_altar(int lanterns) {
    Scene scene{"#a@.....s#",
                {.legend = ground('a', "tunnel_altar") + sleeper('s', "test_watcher")}};
    scene.edit([&](rules::RuleContext& context) { context.world().lanterns = lanterns; });
    scene.play(action::Operate{{Direction::west}});
    return scene;
}

TEST_CASE("the tunnel's altar lights three lanterns, once, and wakes sleepers", "[rules][road]") {
    Scene scene = at_the_altar(60);
    REQUIRE(scene.awareness('s') == Awareness::asleep);
    scene.play(action::Answer{{0}}, true);
    CHECK(scene.world().lanterns == 63);
    CHECK(scene.awareness('s') != Awareness::asleep);
    scene.play(action::Operate{{Direction::west}});
    scene.submit(action::Answer{{0}}, true);
    CHECK(scene.world().lanterns == 63);
}

TEST_CASE("the tunnel's altar cannot be wasted on lanterns that burn", "[rules][road]") {
    Scene scene = at_the_altar(98);
    CHECK(scene.refusal(action::Answer{{0}}).has_value());
    CHECK(scene.world().lanterns == 98);
}

} // namespace
} // namespace andon::test
