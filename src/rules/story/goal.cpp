#include "rules/story/goal.hpp"

#include "rules/mechanics/death.hpp"
#include "rules/query/factions.hpp"

namespace andon::rules {

namespace {

bool is_reached(const ReadContext& rules, content::Task task) {
    const Actor& hero = *rules.hero();
    if (task == content::Task::reach) {
        return rules.terrain(hero.pos).is(TerrainTrait::stairs);
    }
    return std::ranges::none_of(rules.level().actors.all(),
                                [&](const Actor* other) { return is_foe(rules, *other, hero); });
}

void lose(RuleContext& rules, fact::Failing failing) {
    end_run(rules, {.fate = view::Fate::quit, .failing = failing});
}

} // namespace

void hold_to_terms(RuleContext& rules, const Fact& fact) {
    const std::optional<content::Goal>& goal = rules.level().goal;
    if (!goal) {
        return;
    }
    const auto* noticed = fact.as<fact::Noticed>();
    if (goal->unseen && noticed != nullptr && rules.is_hero(noticed->target.id)) {
        lose(rules, fact::Failing::seen);
    }
    const auto* attack = fact.as<fact::AttackBegun>();
    const auto* wounded = fact.as<fact::Wounded>();
    if (goal->untouched && ((attack != nullptr && rules.is_hero(attack->target.id)) ||
                            (wounded != nullptr && rules.is_hero(wounded->who.id)))) {
        lose(rules, fact::Failing::attacked);
    }
}

void review_goal(RuleContext& rules) {
    const std::optional<content::Goal>& goal = rules.level().goal;
    if (!goal) {
        return;
    }
    if (is_reached(rules, goal->task)) {
        end_run(rules, {.fate = view::Fate::won});
    } else if (goal->turns && rules.now() >= turns(*goal->turns)) {
        lose(rules, fact::Failing::late);
    }
}

} // namespace andon::rules
