#include "rules/mechanics/combat.hpp"

#include "rules/core/pending.hpp"
#include "rules/mechanics/awareness/disguise.hpp"
#include "rules/mechanics/awareness/noise.hpp"
#include "rules/mechanics/awareness/offence.hpp"
#include "rules/mechanics/wounds.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/gear/strokes.hpp"
#include "rules/query/odds.hpp"
#include "rules/query/stats.hpp"

namespace andon::rules {

namespace {

constexpr int grave_wound_share = 3;

/// One clean blow on the unaware is the only quiet way to kill.
void clash(RuleContext& rules, Actor& attacker, const Actor& target, bool surprise) {
    if ((!surprise || target.is_alive()) && !is_in(rules.content, attacker, State::quiet_blows)) {
        make_noise(rules, {target.pos, rules.tuning.noise.fight, Sound::clatter, &attacker,
                           fact::Din::fighting});
    }
    act_suspiciously(rules, attacker);
}

Offence offence_of(const Actor& target, int damage) {
    if (!target.is_alive()) {
        return Offence::killing;
    }
    return damage * grave_wound_share >= target.max_hp ? Offence::grave_wound : Offence::wound;
}

void swing(RuleContext& rules, Actor& attacker, Actor& target, int steps) {
    for (const MeleeAttack& each : attacks_now(rules, attacker)) {
        if (target.is_alive() && each.reach >= steps) {
            deliver(rules, attacker, target, each.blow());
        }
    }
}

} // namespace

bool deliver(RuleContext& rules, Actor& attacker, Actor& target, const Blow& blow,
             const Item* missile) {
    const Situation situation = situation_of(rules, attacker, target);
    const Figures figures = figures_of(rules, attacker, target, blow, situation);
    rules.emit(fact::AttackBegun{attacker.id, target.id, false});

    fact::Attacked attack{.who = attacker.id,
                          .target = target.id,
                          .verb = std::string{blow.verb},
                          .hit = rules.rng.percent(figures.hit),
                          .unaware = situation.unaware};
    if (attack.hit) {
        const int rolled = blow.damage.roll(rules.rng);
        attack.damage = figures.damage(rolled, rules.rng.between(0, figures.armour));
    }
    Cause cause{attacker.id, Means::blow};
    if (missile != nullptr) {
        attack.missile = thing_of(rules.content, *missile);
        cause.source = missile->kind;
    }
    rules.emit(attack);
    if (attack.hit && situation.proof) {
        rules.emit(fact::Resisted{target.id, content::Element::plain, cause});
    }
    if (attack.hit) {
        wound(rules, target, attack.damage, cause);
        queue_effects(rules, *blow.effects, target, cause);
        rules.emit(fact::BlowLanded{attacker.id, target.id, missile != nullptr});
    }
    give_offence(rules, attacker, target, offence_of(target, attack.damage));
    return attack.hit;
}

void attack_in_melee(RuleContext& rules, Actor& attacker, Actor& target, int steps) {
    const bool surprise = is_unaware(rules, target, attacker);
    rules.turn_to(attacker, direction_towards(attacker.pos, target.pos));
    const std::vector<ActorId> others = caught_by_swing(rules, attacker, target);
    swing(rules, attacker, target, steps);
    for (const ActorId other : others) {
        swing(rules, attacker, *rules.actor(other), 1);
    }
    clash(rules, attacker, target, surprise);
}

void strike_in_passing(RuleContext& rules, Actor& attacker, Direction way) {
    for (const ActorId other : caught_by_step(rules, attacker, way)) {
        if (!is_in(rules.content, attacker, State::afraid)) {
            swing(rules, attacker, *rules.actor(other), 1);
            clash(rules, attacker, *rules.actor(other), false);
        }
    }
}

void strike_with_art(RuleContext& rules, Actor& attacker, Actor& target,
                     const content::effect::Strike& art) {
    if (const std::optional<Blow> blow = blow_of(rules.content, attacker, art)) {
        const bool surprise = is_unaware(rules, target, attacker);
        deliver(rules, attacker, target, *blow);
        clash(rules, attacker, target, surprise);
    }
}

} // namespace andon::rules
