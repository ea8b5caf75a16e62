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

void change_oil(Turn& turn, Actor& actor, Ticks change) {
    const Item* carried = lantern_of(turn.content, actor);
    if (carried == nullptr) {
        return;
    }
    Item& lantern = *find_item(turn, actor.id, carried->id);
    const Ticks fuel = std::clamp(fuel_left(turn, lantern) + change, Ticks{},
                                  turns(turn.content[lantern.kind].lasts));
    set_fuel(turn, actor.id, lantern, fuel, lantern.deadline && fuel.count > 0);
    // A trickle, from a condition that acts in every turn, is not news.
    constexpr int trickle = 5;
    if (turn.is_hero(actor) && magnitude(change.whole_turns()) > trickle) {
        tell(turn, fmt::format("Your lantern has oil for {} turns.", fuel.whole_turns()),
             change.count < 0 ? Tone::warning : Tone::plain);
    }
}

} // namespace

void apply(Turn& turn, const effect::Heal& healing, Actor& target, const Cause& /*cause*/) {
    constexpr int worth_telling = 5;
    const int before = target.hp;
    heal(target, healing.amount.roll(turn.rng), healing.past_most);
    if (target.hp - before >= worth_telling) {
        report(turn, target, fmt::format("regain {} health.", target.hp - before),
               turn.is_hero(target) ? Tone::good : Tone::plain);
    }
}

void apply(Turn& turn, const effect::Harm& harm, Actor& target, const Cause& cause) {
    if (harm.spirits_only && !turn.kind_of(target).is(CreatureTrait::spirit)) {
        return;
    }
    const int damage =
        harm_after_resistance(turn, target, harm.amount.roll(turn.rng), harm.element);
    const std::string element =
        harm.element == content::Element::plain ? "" : fmt::format("{} ", name_of(harm.element));
    report(turn, target,
           damage > 0 ? fmt::format("take {} {}damage.", damage, element) : "are unharmed.",
           turn.is_hero(target) && damage > 0 ? Tone::harm : Tone::plain);
    Actor* drinker = harm.drains ? turn.level().actors.find(cause.actor) : nullptr;
    if (drinker != nullptr && drinker->is_alive()) {
        heal(*drinker, std::min(damage, target.hp));
    }
    wound(turn, target, damage, cause);
}

void apply(Turn& turn, const effect::Strike& strike, Actor& target, const Cause& cause) {
    Actor* attacker = turn.level().actors.find(cause.actor);
    if (attacker != nullptr && attacker != &target && attacker->is_alive()) {
        strike_with_art(turn, *attacker, target, strike);
    }
}

void apply(Turn& turn, const effect::Inflict& affliction, Actor& target, const Cause& /*cause*/) {
    if ((!affliction.spirits_only || turn.kind_of(target).is(CreatureTrait::spirit)) &&
        turn.rng.percent(affliction.chance)) {
        inflict(turn, target, affliction.condition, turns(affliction.turns));
    }
}

void apply(Turn& turn, const effect::Cure& remedy, Actor& target, const Cause& /*cause*/) {
    cure(turn, target, remedy.condition);
}

void apply(Turn& turn, const effect::RestoreKi& restoring, Actor& target, const Cause& /*cause*/) {
    restore_ki(turn.content, target, restoring.amount);
}

void apply(Turn& turn, const effect::Refuel& refuel, Actor& target, const Cause& /*cause*/) {
    change_oil(turn, target, turns(refuel.turns));
}

void apply(Turn& turn, const effect::DrainOil& drain, Actor& target, const Cause& /*cause*/) {
    change_oil(turn, target, turns(-drain.turns));
}

} // namespace andon::rules
