// Effects on health, ki and conditions.
#include "rules/effects/appliers.hpp"

#include "rules/mechanics/combat.hpp"
#include "rules/mechanics/conditions.hpp"
#include "rules/mechanics/wounds.hpp"
#include "rules/query/odds.hpp"

namespace andon::rules {

void apply(RuleContext& rules, const effect::Heal& healing, Actor& target, const Cause& cause) {
    const int before = target.hp;
    heal(target, healing.amount.roll(rules.rng), healing.past_most);
    if (target.hp > before) {
        rules.emit(fact::Healed{target.id, target.hp - before, cause});
    }
}

void apply(RuleContext& rules, const effect::Harm& harm, Actor& target, const Cause& cause) {
    if (harm.spirits_only && !rules.kind_of(target).is(CreatureTrait::spirit)) {
        return;
    }
    const int damage =
        harm_after_resistance(rules, target, harm.amount.roll(rules.rng), harm.element);
    if (damage <= 0) {
        rules.emit(fact::Resisted{target.id, harm.element, cause});
    }
    Actor* drinker = harm.drains ? rules.actor(cause.by.id) : nullptr;
    if (drinker != nullptr && drinker->is_alive()) {
        heal(*drinker, std::min(damage, target.hp));
    }
    wound(rules, target, damage, cause, harm.element);
}

void apply(RuleContext& rules, const effect::Strike& strike, Actor& target, const Cause& cause) {
    Actor* attacker = rules.actor(cause.by.id);
    if (attacker != nullptr && attacker != &target && attacker->is_alive()) {
        strike_with_art(rules, *attacker, target, strike);
    }
}

void apply(RuleContext& rules, const effect::Inflict& affliction, Actor& target,
           const Cause& cause) {
    if ((!affliction.spirits_only || rules.kind_of(target).is(CreatureTrait::spirit)) &&
        rules.rng.percent(affliction.chance)) {
        inflict(rules, target, affliction.condition, turns(affliction.turns), cause);
    }
}

void apply(RuleContext& rules, const effect::Cure& remedy, Actor& target, const Cause& /*cause*/) {
    cure(rules, target, remedy.condition);
}

void apply(RuleContext& rules, const effect::RestoreKi& restoring, Actor& target,
           const Cause& /*cause*/) {
    restore_ki(rules.content, target, restoring.amount);
}

} // namespace andon::rules
