// Everything that reacts here is defined in tests/data alone.
#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

using content::ItemDef;
using view::Means;

template <class Def>
view::Source source(std::string_view key) {
    return keyed<Def>(key);
}

/// A hurt hero, with one to kill at the next cell.
Scene before_a_kill() {
    Scene scene{"#@s#", {.legend = sleeper('s', "test_straw_man")}};
    scene.edit('@', [](world::Actor& hero) { hero.hp = 100; });
    return scene;
}

void strike_down(Scene& scene, char glyph) {
    while (scene.find(glyph) != nullptr) {
        scene.play(action::Strike{{scene.at(glyph)}}, true);
    }
}

TEST_CASE("a creature reacts to being lit, once for each time", "[rules][reactions]") {
    Scene scene{"#@.m#", {.legend = creature('m', "test_mould"), .dark = true}};
    scene.wait(3);
    CHECK(scene.count<fact::Reacted>() == 0);

    scene.play(action::Shutter{});
    scene.reload();
    scene.wait(3);
    REQUIRE(scene.count<fact::Reacted>('m') == 1);
    const fact::Wounded wound = scene.facts<fact::Wounded>().at(0);
    CHECK(wound.who.id == scene.id('m'));
    CHECK(wound.damage == 3);
    CHECK(wound.cause.means == Means::nature);

    scene.play(action::Shutter{});
    scene.wait(2);
    scene.play(action::Shutter{});
    scene.wait();
    CHECK(scene.count<fact::Reacted>('m') == 2);
}

TEST_CASE("a sword reacts to a kill, but only in the hand", "[rules][reactions]") {
    Scene scene = before_a_kill();
    const char sword = scene.give("test_reaper");
    SECTION("wielded") {
        scene.play(action::Use{{sword}});
        strike_down(scene, 's');
        REQUIRE(scene.count<fact::Healed>('@') == 1);
        const fact::Healed healed = scene.facts<fact::Healed>().front();
        CHECK(healed.amount == 7);
        CHECK((healed.cause.source == source<ItemDef>("test_reaper")));
    }
    SECTION("in the pack") {
        strike_down(scene, 's');
        CHECK(scene.count<fact::Healed>() == 0);
    }
}

TEST_CASE("a floor reacts to a step, and not to standing or leaping over", "[rules][reactions]") {
    Scene scene{"#@o.#", {.legend = ground('o', "test_spring")}};
    scene.edit('@', [](world::Actor& hero) { hero.hp = 100; });
    scene.play(action::Leap{{Direction::east}});
    CHECK(scene.count<fact::Healed>() == 0);
    scene.walk("h...");
    REQUIRE(scene.count<fact::Healed>('@') == 1);
    const fact::Healed healed = scene.facts<fact::Healed>().front();
    CHECK(healed.amount == 9);
    CHECK(healed.cause.means == Means::ground);
    CHECK((healed.cause.source == source<content::TerrainDef>("test_spring")));
}

TEST_CASE("a hidden quality is learnt when it first goes off", "[rules][reactions]") {
    const auto thirsty = keyed<content::QualityDef>("test_thirsty");
    Scene scene = before_a_kill();
    scene.play(action::Use{{scene.give("test_blade", 1, {.qualities = {thirsty}})}});
    scene.reload();
    CHECK(scene.knowledge().hero.pack.back().make.qualities.empty());
    strike_down(scene, 's');
    CHECK(scene.facts<fact::Healed>().at(0).amount == 5);
    CHECK(scene.facts<fact::QualityLearnt>().at(0).quality == thirsty);
    scene.reload();
    CHECK(scene.knowledge().hero.pack.back().make.qualities == std::vector{thirsty});
}

TEST_CASE("a condition reacts for whoever is under it, while it lasts", "[rules][reactions]") {
    Scene scene{"#@d#", {.legend = creature('d', "test_defender")}};
    const auto was_hit = [&] { return scene.count<fact::Wounded>('@') > 0; };
    apply_effects(scene, '@', {affliction("test_thorny", 50)});
    REQUIRE(scene.wait_until(was_hit, 20));
    REQUIRE(scene.count<fact::Wounded>('d') == 1);
    CHECK((scene.facts<fact::Wounded>().back().cause.source ==
           source<content::ConditionDef>("test_thorny")));

    apply_effects(scene, '@', {effect::Cure{keyed<content::ConditionDef>("test_thorny")}});
    scene.forget();
    REQUIRE(scene.wait_until(was_hit, 20));
    CHECK(scene.count<fact::Wounded>('d') == 0);
}

TEST_CASE("a skill reacts for whoever has learnt it", "[rules][reactions]") {
    Scene scene = before_a_kill();
    scene.edit('@', [](world::Actor& hero) {
        hero.skills[keyed<content::SkillDef>("test_gloating")] = 1;
    });
    strike_down(scene, 's');
    const fact::Healed healed = scene.facts<fact::Healed>().at(0);
    CHECK(healed.amount == 4);
    CHECK(healed.cause.means == Means::skill);
}

TEST_CASE("a tale reacts while it walks, in its own place", "[rules][reactions]") {
    const std::string place = GENERATE("cave", "crypt");
    const auto state = GENERATE(world::TaleState::walking, world::TaleState::at_rest);
    Scene scene{"#@.>#", {.below = "#<#", .place = place}};
    scene.edit([&](rules::RuleContext& context) {
        context.story().tales[keyed<content::TaleDef>("test_thistles")] = state;
    });
    scene.walk("l");
    const auto by_the_tale = [](const fact::Wounded& wound) {
        return wound.cause.means == Means::tale;
    };
    const bool holds = place == "cave" && state == world::TaleState::walking;
    CHECK(scene.count<fact::Wounded>(by_the_tale) == (holds ? 1 : 0));
}

TEST_CASE("a death sets off what the creature had in it", "[rules][reactions]") {
    Scene scene{"#@p#", {.legend = sleeper('p', "test_puffball")}};
    strike_down(scene, 'p');
    const fact::Wounded wound = scene.facts<fact::Wounded>().back();
    CHECK(wound.who.is_hero);
    CHECK(wound.damage == 6);
    CHECK(wound.cause.means == Means::death);
}

TEST_CASE("a reaction waits until its requirement holds", "[rules][reactions]") {
    Scene scene{"#@#"};
    scene.give("test_amulet");
    scene.wait(5);
    CHECK(scene.count<fact::Reacted>() == 0);
    scene.edit('@', [](world::Actor& hero) { hero.hp = 100; });
    scene.wait(5);
    CHECK(scene.count<fact::Reacted>() == 5);
}

TEST_CASE("a reaction goes off as often as its chance says", "[rules][reactions]") {
    Scene scene{"#@#"};
    scene.give("test_die");
    scene.wait(400);
    // Four standard deviations.
    CHECK(magnitude(scene.count<fact::Reacted>() - 100) < 35);
}

TEST_CASE("a cooldown runs its time, through a reload", "[rules][reactions]") {
    Scene scene{"#@#"};
    scene.give("test_clock");
    scene.wait();
    REQUIRE(scene.count<fact::Reacted>() == 1);
    scene.reload();
    scene.wait(9);
    CHECK(scene.count<fact::Reacted>() == 1);
    scene.wait();
    CHECK(scene.count<fact::Reacted>() == 2);
}

TEST_CASE("two reactions that set each other off come to an end", "[rules][reactions]") {
    Scene scene{"#@#ab#",
                {.legend = creature('a', "test_spiteful") + creature('b', "test_spiteful")}};
    const content::Effects prick{effect::Harm{Dice::exactly(1)}};
    scene.edit([&](rules::RuleContext& context) {
        context.actor(scene.id('a'))->hp = context.actor(scene.id('b'))->hp = 1000;
        rules::queue_effects(context, prick, *context.actor(scene.id('b')), {scene.id('a')});
        rules::resolve_pending(context);
    });
    CHECK(scene.count<fact::Wounded>('a') > 100);
    CHECK(scene.count<fact::Wounded>('b') > 100);
    CHECK(scene.count<fact::Died>() == 0);
}

} // namespace
} // namespace andon::test
