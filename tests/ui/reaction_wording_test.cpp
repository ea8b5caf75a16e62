// A reaction that is added in data is explained on the screen, whatever bears it.
#include "narration/effect_wording.hpp"
#include "narration/item_wording.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/ui_harness.hpp"

namespace andon::test {

namespace {

constexpr std::string_view yard = "#####\n#@.x#\n#####";

std::string examined(UiHarness& harness) {
    harness.click(harness.scene.at('x'), render::key::right_click);
    harness.press("");
    return harness.words();
}

} // namespace

TEST_CASE("a reaction is worded with its trigger, tests, chance, cooldown and targets", "[ui]") {
    const content::Reaction reaction{
        .on = content::Trigger::struck,
        .target = content::Target::other,
        .requirement = {.all = {content::test::Hurt{{50}}, content::test::InLight{}},
                        .none = {content::test::Against{{content::CreatureTrait::spirit}}}},
        .chance = 30,
        .cooldown = 20,
        .effects = {effect::Harm{Dice::exactly(3)}},
        .on_self = {effect::Heal{Dice::exactly(2)}}};
    CHECK(narration::describe_reactions(*test_content(), {reaction}, narration::Bearer::you) ==
          "When you are hit, if you are at 50% health or less and you are in light, unless the "
          "other is a spirit (30% chance, at most once in 20 turns), you regain 2 health, and the "
          "attacker takes 3 damage.");
    CHECK_THAT(narration::describe_reactions(*test_content(), {reaction}, narration::Bearer::it),
               says("When it is hit, if it is at 50%") && says("it regains 2 health"));
}

TEST_CASE("examining a creature, an item or the ground gives its reactions", "[ui]") {
    UiHarness mould{yard, {creature('x', "test_mould")}};
    CHECK_THAT(examined(mould), says("When light reaches it, it takes 3 damage."));
    UiHarness reaper{yard, {thing('x', "test_reaper")}};
    CHECK_THAT(examined(reaper), says("When you kill, you regain 7 health."));
    UiHarness spring{yard, {ground('x', "test_spring")}};
    CHECK_THAT(examined(spring), says("When you step on it, you regain 9 health."));
    UiHarness stalker{yard, {creature('x', "test_stalker")}};
    CHECK_THAT(examined(stalker), says("Beaten, it stays away for 50 turns."));
}

TEST_CASE("a condition's reactions are given for whoever is under it", "[ui]") {
    UiHarness harness{yard, {creature('x', "test_villager")}};
    apply_effects(harness.scene, 'x', {affliction("test_thorny", 9)});
    CHECK_THAT(examined(harness), says("When it is hit, the attacker takes 3 damage."));
    apply_effects(harness.scene, '@', {affliction("test_thorny", 9)});
    harness.press("@");
    CHECK_THAT(harness.words(), says("When you are hit, the attacker takes 3 damage."));
}

TEST_CASE("a rank of a skill gives its reactions", "[ui]") {
    const content::Content& content = *test_content();
    const content::SkillDef& skill = content[keyed<content::SkillDef>("test_gloating")];
    CHECK(narration::describe_rank(content, skill.ranks.front()) ==
          "When you kill, you regain 4 health.");
}

TEST_CASE("a carried item is described by its own figures, rank and known qualities", "[ui]") {
    UiHarness harness{yard};
    const auto thirsty = keyed<content::QualityDef>("test_thirsty");
    harness.scene.give(
        "test_blade", 1,
        {.qualities = {keyed<content::QualityDef>("test_keen"), thirsty}, .rank = 2});
    harness.press("i End");
    CHECK_THAT(harness.words(), says("Accuracy +10, damage +2.") && says("It holds 2 wicks.") &&
                                    says("Keen: It hits more often.") && !says("When you kill"));

    view::CarriedItem known = harness.scene.knowledge().hero.pack.back();
    known.make.qualities.push_back(thirsty);
    CHECK_THAT(narration::describe_item(*test_content(), known.looks_like, known.make),
               says("When you kill, you regain 5 health."));
}

TEST_CASE("effects make one clause, which agrees with its subject", "[ui]") {
    const content::Effects effects{effect::Cure{keyed<content::ConditionDef>("poisoned")},
                                   effect::Heal{Dice::exactly(2)}};
    CHECK(narration::effects_on(*test_content(), "it", effects) ==
          "it is no longer poisoned and regains 2 health");
    CHECK(narration::effects_on(*test_content(), "you", effects) ==
          "you are no longer poisoned and regain 2 health");
    CHECK(
        narration::effects_on(*test_content(), "you",
                              {effects[0], effect::Cure{keyed<content::ConditionDef>("dazed")}}) ==
        "you are no longer poisoned or dazed");
}

} // namespace andon::test
