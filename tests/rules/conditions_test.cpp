#include "rules/mechanics/items/inventory.hpp"
#include "rules/query/stats.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

using content::State;

/// The game's own condition that is nothing but this state's plainest form.
effect::Inflict state_for(State state, int turns) {
    for (const content::ConditionRef ref : test_content()->all<content::ConditionDef>()) {
        const content::ConditionDef& def = (*test_content())[ref];
        if (def.stats.states == EnumSet{state} && !def.light && def.reactions.empty() &&
            !def.worsens_to) {
            return {ref, turns};
        }
    }
    throw Failure("no condition gives that state alone");
}

TEST_CASE("every condition in the data takes hold, is saved, and ends on time", "[rules]") {
    for (const content::ConditionRef ref : test_content()->all<content::ConditionDef>()) {
        INFO(test_content()->key(ref));
        // With a flame, since some last only while one is carried.
        Scene scene{"@.#d", {creature('d', "test_dummy")}};
        scene.edit([&](rules::RuleContext& context) {
            rules::give(
                context, *context.actor(scene.id('d')),
                rules::make_item(context, keyed<content::ItemDef>("test_lantern"), 1, true));
        });
        apply_effects(scene, 'd', {effect::Inflict{ref, 3}});
        scene.wait(2);
        CHECK(rules::suffers(scene.actor('d'), ref));
        scene.wait(2);
        CHECK_FALSE(rules::suffers(scene.actor('d'), ref));
    }
}

TEST_CASE("a stun costs turns, but the stunned always get one move between two", "[rules]") {
    Scene scene{"@."};
    apply_effects(scene, '@', {affliction("test_stunned", 3), affliction("test_stunned", 50)});
    scene.play(action::Wait{});
    CHECK(scene.knowledge().calendar.turn == 3);
}

TEST_CASE("a stunned monster does not strike", "[rules]") {
    Scene scene{"@d", {creature('d', "test_defender")}};
    apply_effects(scene, 'd', {affliction("test_stunned", 9)});
    scene.wait(8);
    CHECK(scene.attacks_on('@') == 0);
}

TEST_CASE("haste and slowness change how much is done in a turn", "[rules]") {
    const auto turns_for_four_steps = [](std::string_view condition) {
        Scene scene{"@....."};
        apply_effects(scene, '@', {affliction(condition, 50)});
        scene.walk("llll");
        return scene.knowledge().calendar.turn;
    };
    CHECK(turns_for_four_steps("hasted") < 4);
    CHECK(turns_for_four_steps("slowed") > 4);
}

TEST_CASE("whoever burns is a light, and poison and regeneration work each turn", "[rules]") {
    Scene scene{"@.....d", {creature('d', "test_watcher"), true}};
    apply_effects(scene, 'd', {affliction("burning", 2)});
    CHECK(scene.knowledge().creatures.size() == 1);
    apply_effects(scene, '@', {affliction("poisoned", 3)});
    scene.wait(3);
    CHECK(scene.knowledge().statistics.damage_taken >= 3);
    scene.edit('@', [](world::Actor& hero) {
        hero.hp = hero.max_hp = 20;
        hero.hp = 5;
    });
    apply_effects(scene, '@', {affliction("mending", 4)});
    scene.wait(4);
    CHECK(scene.hero().hp >= 9);
}

TEST_CASE("a death by the hero's poison is the hero's kill", "[rules]") {
    Scene scene{"@.s", {creature('s', "test_straw_man")}};
    apply_effects(scene, 's', {affliction("test_fevered", 3)});
    scene.wait(2);
    CHECK(scene.knowledge().hero.xp == 10);
}

TEST_CASE("a condition remembers who caused it, through a reload", "[rules]") {
    Scene scene{"@.d", {creature('d', "test_dummy")}};
    apply_effects(scene, 'd', {affliction("test_fevered", 3)});
    scene.reload();
    CHECK(scene.actor('d').conditions.at(0).cause.by.id == scene.id('@'));
}

TEST_CASE("the blind make out only the next cell", "[rules]") {
    Scene scene{"@ab"};
    apply_effects(scene, '@', {state_for(State::blind, 5)});
    CHECK(scene.knowledge().sees(scene.at('a')));
    CHECK_FALSE(scene.knowledge().sees(scene.at('b')));
}

TEST_CASE("fear stops the hero's blows, and makes a monster run", "[rules]") {
    Scene scene{"@g......", {creature('g', "test_guard")}};
    apply_effects(scene, '@', {state_for(State::afraid, 9)});
    CHECK(scene.refusal(action::Strike{{scene.at('g')}}) == Code::afraid_to_strike);
    apply_effects(scene, 'g', {state_for(State::afraid, 9)});
    scene.wait(5);
    CHECK(scene.steps_apart('@', 'g') > 3);
}

TEST_CASE("drink heals, and dulls the ear", "[rules]") {
    Scene scene{R"(
        @.#x
        ....)"};
    scene.edit('@', [](world::Actor& hero) {
        hero.max_hp = 20;
        hero.hp = 5;
    });
    const bool drunk = GENERATE(false, true);
    apply_effects(scene, '@', {affliction(drunk ? "drunk" : "hasted", 9)});
    apply_effects(scene, 'x', {effect::Noise{9}});
    CHECK(scene.knowledge().traces.empty() == drunk);
    scene.wait(4);
    CHECK((scene.hero().hp > 5) == drunk);
}

TEST_CASE("sight through walls shows what is near, lit or not", "[rules]") {
    Scene scene{"@#.w", {creature('w', "test_watcher"), true}};
    apply_effects(scene, '@', {state_for(State::sees_through, 5)});
    CHECK(scene.knowledge().creatures.size() == 1);
}

TEST_CASE("a gaze binds by stages, and only while its owner is seen lit", "[rules]") {
    Scene scene{"@..G", {creature('G', "test_gorgon"), true}};
    scene.wait(5);
    CHECK(scene.hero().conditions.empty());
    scene.play(action::Shutter{});
    CHECK(suffers(scene.hero(), "test_stiff"));
    scene.wait(1);
    CHECK(suffers(scene.hero(), "test_rigid"));
    const bool shutters = GENERATE(false, true);
    if (shutters) {
        scene.play(action::Shutter{});
    }
    scene.play(action::Wait{});
    const auto is_stun = [](const fact::ConditionGained& gained) {
        return gained.condition == keyed<content::ConditionDef>("test_stunned");
    };
    CHECK(scene.count<fact::ConditionGained>(is_stun) == (shutters ? 0 : 1));
}

} // namespace
} // namespace andon::test
