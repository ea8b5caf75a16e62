// Striking, sparing and stealing.
#include "rules/actions/actions.hpp"

#include "rules/actions/confirmation.hpp"
#include "rules/mechanics/awareness/disguise.hpp"
#include "rules/mechanics/awareness/noise.hpp"
#include "rules/mechanics/awareness/offence.hpp"
#include "rules/mechanics/combat.hpp"
#include "rules/mechanics/fire.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/mechanics/sparing.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/ground.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/lighting.hpp"
#include "rules/query/odds.hpp"
#include "rules/query/stats.hpp"

namespace andon::rules {

namespace {

int bash(RuleContext& rules, Actor& actor, Pos pos) {
    const content::TerrainDef& terrain = rules.terrain(pos);
    const int force = attacks_of(rules.content, actor).front().attack->damage.roll(rules.rng);
    const bool breaks = rules.rng.below(terrain.toughness) < force;
    rules.emit(fact::Bashed{actor.id, rules.level().terrain_at(pos), breaks});
    if (breaks) {
        shatter(rules, pos);
    }
    act_suspiciously(rules, actor);
    make_noise(rules, {actor.pos, rules.tuning.noise.boulder, Sound::clatter, &actor,
                       fact::Din::breaking});
    return 1;
}

/// Coins from the purse if there are any, else something loose from the pack.
std::optional<Item> pilfer(RuleContext& rules, Actor& victim) {
    const auto kinds = rules.content.all<content::ItemDef>();
    const auto* coin = find_where(kinds, [&](content::ItemRef kind) {
        return rules.content[kind].is(ItemTrait::money) && rules.content[kind].price == 1;
    });
    if (rules.is_hero(victim) && rules.player.money > 0 && coin != nullptr) {
        const int taken = (rules.player.money + 1) / 2;
        rules.player.money -= taken;
        return make_item(rules, *coin, taken);
    }
    std::string letters;
    for (const Item& item : victim.pack) {
        if (!item.worn && !properties_of(rules.content, item).is(ItemTrait::relic)) {
            letters += item.letter;
        }
    }
    return letters.empty() ? std::nullopt
                           : std::optional{take(rules, victim, rules.rng.pick(letters), 1)};
}

} // namespace

Objection check(const ReadContext& rules, const Actor& actor, const action::Strike& strike) {
    if (!rules.level().area().contains(strike.target) ||
        !can_reach(rules, actor.pos, strike.target, reach_of(rules.content, actor))) {
        const bool adjacent = rules.level().area().contains(strike.target) &&
                              steps_between(actor.pos, strike.target) == 1;
        return Refusal{adjacent ? Code::strike_round_corner : Code::out_of_reach};
    }
    if (is_in(rules.content, actor, State::afraid)) {
        return Refusal{Code::afraid_to_strike};
    }
    const Actor* target = known_creature(rules, actor, strike.target);
    if (target == nullptr) {
        target = behind_paper(rules, actor, strike.target);
    }
    if (target == nullptr) {
        const bool breakable =
            steps_between(actor.pos, strike.target) == 1 && rules.terrain(strike.target).bashed;
        return breakable ? Objection{} : Refusal{Code::nothing_to_strike};
    }
    return rules.is_hero(actor) ? confirm_if_costly(rules, {&target, 1}, false) : Objection{};
}

int perform(RuleContext& rules, Actor& actor, const action::Strike& strike) {
    Actor* target = rules.level().actors.at(strike.target);
    if (target != nullptr) {
        attack_in_melee(rules, actor, *target, steps_between(actor.pos, target->pos));
    } else if (const Actor* shadow = behind_paper(rules, actor, strike.target)) {
        // The blow comes first, while the paper still hides who strikes it.
        attack_in_melee(rules, actor, *rules.actor(shadow->id), 1);
        if (rules.terrain(strike.target).bashed) {
            rules.emit(fact::Bashed{actor.id, rules.level().terrain_at(strike.target), true});
            shatter(rules, strike.target);
        }
    } else {
        return bash(rules, actor, strike.target);
    }
    return 1;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Spare& spare) {
    const Actor* other = known_creature(rules, actor, actor.pos + spare.way);
    if (other == nullptr || other->mind.stance != world::Stance::yielded) {
        return Refusal{Code::nobody_yielded};
    }
    return view::question::Spare{other->id};
}

int perform(RuleContext& rules, Actor& actor, const action::Spare& spare) {
    rules::spare(rules, *rules.level().actors.at(actor.pos + spare.way));
    return 1;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Steal& steal) {
    const Pos pos = actor.pos + steal.way;
    if (!rules.kind_of(actor).is(CreatureTrait::thief) ||
        known_creature(rules, actor, pos) == nullptr || !can_reach(rules, actor.pos, pos, 1)) {
        return Refusal{Code::cannot_steal};
    }
    return std::nullopt;
}

int perform(RuleContext& rules, Actor& actor, const action::Steal& steal) {
    Actor& victim = *rules.level().actors.at(actor.pos + steal.way);

    if (const std::optional<Item> prize = pilfer(rules, victim)) {
        rules.emit(fact::Snatched{actor.id, victim.id, thing_of(rules.content, *prize)});
        give(rules, actor, *prize);
        give_offence(rules, actor, victim, Offence::theft);
    }
    return 1;
}

} // namespace andon::rules
