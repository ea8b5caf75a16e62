#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

action::Cast art(const Scene& scene, std::string_view key, char target) {
    return {keyed<content::SpellDef>(key), scene.at(target)};
}

TEST_CASE("the samurai cuts from dim light into bright", "[rules][arts]") {
    Scene scene{"#@d#", {creature('d', "test_spirit"), true, "samurai"}};
    CHECK(scene.refusal(art(scene, "moon_cut", 'd')) == Code::unmet);
    scene.play(action::Widen{});
    CHECK(scene.refusal(art(scene, "moon_cut", 'd')) == Code::unmet);
    scene.play(action::AimBeam{{Direction::east}});
    scene.play(art(scene, "moon_cut", 'd'));
    CHECK(scene.attacks_on('d') == 1);
}

TEST_CASE("a new ninja can put an unwary guard down without a sound", "[rules][arts]") {
    Scene scene{"#@g..w#",
                {creature('g', "house_guard", Direction::east) +
                     creature('w', "test_watcher", Direction::east),
                 true, "ninja"}};
    const int honour = scene.knowledge().hero.honour;
    scene.play(art(scene, "chokehold", 'g'));
    CHECK_FALSE(scene.is_lit('g'));
    CHECK(scene.awareness('w') == Awareness::calm);
    apply_effects(scene, '@', {effect::Noise{20}});
    scene.wait(20);
    CHECK(scene.awareness('g') == Awareness::asleep);
    CHECK(scene.knowledge().hero.honour == honour);
}

TEST_CASE("a chokehold fails on a hunter, and on a spirit", "[rules][arts]") {
    Scene hunted{"#@g#", {creature('g', "test_guard"), true, "ninja"}};
    hunted.wait(2);
    CHECK(hunted.refusal(art(hunted, "chokehold", 'g')) == Code::unmet);
    Scene haunted{"#@g#", {sleeper('g', "test_spirit"), true, "ninja"}};
    CHECK(haunted.refusal(art(haunted, "chokehold", 'g')) == Code::unmet);
}

TEST_CASE("the ninja steps from behind a beam, and not from a wide light", "[rules][arts]") {
    Scene scene{"#@~~x#", {.dark = true, .role = "ninja"}};
    scene.play(action::Widen{});
    CHECK(scene.refusal(art(scene, "shadow_step", 'x')) == Code::unmet);
    scene.play(action::AimBeam{{Direction::east}});
    scene.play(art(scene, "shadow_step", 'x'));
    CHECK(scene.hero().pos == scene.at('x'));
}

TEST_CASE("the sorcerer nails a shadow, if there is one", "[rules][arts]") {
    Scene scene{"#@.d..#", {creature('d', "test_dummy"), true, "sorcerer"}};
    CHECK(scene.refusal(art(scene, "shadow_nail", 'd')) == Code::unmet);
    scene.play(action::Widen{});
    scene.play(art(scene, "shadow_nail", 'd'), true);
    CHECK(suffers(scene.actor('d'), "pinned"));
}

} // namespace
} // namespace andon::test
