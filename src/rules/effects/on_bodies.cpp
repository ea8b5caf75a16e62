// Effects on health, ki, conditions and the oil in a lantern.
#include "rules/belongings.hpp"
#include "rules/body.hpp"
#include "rules/combat.hpp"
#include "rules/conditions.hpp"
#include "rules/effects/appliers.hpp"
#include "rules/effects/effects.hpp"
#include "rules/narration.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

void change_oil(RuleContext& rules, Actor& actor, Ticks change) {
    const Item* carried = lantern_of(rules.content, actor);
    if (carried == nullptr) {
        return;
    }
    Item& lantern = *find_item(rules, actor.id, carried->id);
    const Ticks fuel = std::clamp(fuel_left(rules, lantern) + change, Ticks{},
                                  turns(rules.content[lantern.kind].lasts));
    set_fuel(rules, actor.id, lantern, fuel, lantern.deadline && fuel.count > 0);
    // A trickle, from a condition that acts in every turn, is not news.
    constexpr int trickle = 5;
    if (rules.is_hero(actor) && magnitude(change.whole_turns()) > trickle) {
        tell(rules, fmt::format("Your lantern has oil for {} turns.", fuel.whole_turns()),
             change.count < 0 ? Tone::warning : Tone::plain);
    }
}

} // namespace

void apply(RuleContext& rules, const effect::Heal& healing, Actor& target, const Cause& /*cause*/) {
    constexpr int worth_telling = 5;
    const int before = target.hp;
    heal(target, healing.amount.roll(rules.rng), healing.past_most);
    if (target.hp - before >= worth_telling) {
        report(rules, target, fmt::format("regain {} health.", target.hp - before),
               rules.is_hero(target) ? Tone::good : Tone::plain);
    }
}

void apply(RuleContext& rules, const effect::Harm& harm, Actor& target, const Cause& cause) {
    if (harm.spirits_only && !rules.kind_of(target).is(CreatureTrait::spirit)) {
        return;
    }
    const int damage =
        harm_after_resistance(rules, target, harm.amount.roll(rules.rng), harm.element);
    const std::string element =
        harm.element == content::Element::plain ? "" : fmt::format("{} ", name_of(harm.element));
    report(rules, target,
           damage > 0 ? fmt::format("take {} {}damage.", damage, element) : "are unharmed.",
           rules.is_hero(target) && damage > 0 ? Tone::harm : Tone::plain);
    Actor* drinker = harm.drains ? rules.level().actors.find(cause.actor) : nullptr;
    if (drinker != nullptr && drinker->is_alive()) {
        heal(*drinker, std::min(damage, target.hp));
    }
    wound(rules, target, damage, cause);
}

void apply(RuleContext& rules, const effect::Strike& strike, Actor& target, const Cause& cause) {
    Actor* attacker = rules.level().actors.find(cause.actor);
    if (attacker != nullptr && attacker != &target && attacker->is_alive()) {
        strike_with_art(rules, *attacker, target, strike);
    }
}

void apply(RuleContext& rules, const effect::Inflict& affliction, Actor& target,
           const Cause& /*cause*/) {
    if ((!affliction.spirits_only || rules.kind_of(target).is(CreatureTrait::spirit)) &&
        rules.rng.percent(affliction.chance)) {
        inflict(rules, target, affliction.condition, turns(affliction.turns));
    }
}

void apply(RuleContext& rules, const effect::Cure& remedy, Actor& target, const Cause& /*cause*/) {
    cure(rules, target, remedy.condition);
}

void apply(RuleContext& rules, const effect::RestoreKi& restoring, Actor& target,
           const Cause& /*cause*/) {
    restore_ki(rules.content, target, restoring.amount);
}

void apply(RuleContext& rules, const effect::Refuel& refuel, Actor& target,
           const Cause& /*cause*/) {
    change_oil(rules, target, turns(refuel.turns));
}

void apply(RuleContext& rules, const effect::DrainOil& drain, Actor& target,
           const Cause& /*cause*/) {
    change_oil(rules, target, turns(-drain.turns));
}

} // namespace andon::rules
