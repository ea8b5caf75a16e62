#include "rules/query/factions.hpp"

#include "rules/query/appearances.hpp"

namespace andon::rules {

namespace {

bool has_given_up(const Actor& actor) {
    return actor.mind.stance == world::Stance::yielded ||
           actor.mind.stance == world::Stance::spared;
}

bool in_one_band(const Actor& a, const Actor& b) {
    return a.mind.leader == b.id || b.mind.leader == a.id ||
           (a.mind.leader && a.mind.leader == b.mind.leader);
}

bool hates(const ReadContext& rules, const content::CreatureDef& kind, const Actor& other) {
    const bool spares_hero =
        rules.is_hero(other) && (kind.is(CreatureTrait::secret_ally) ||
                                 contains(rules.world().player.standing.truces, kind.faction));
    return !spares_hero &&
           contains(rules.content[kind.faction].hates, rules.kind_of(other).faction);
}

/// Whoever a servant answers to, if they are on this level; else itself.
const Actor& principal(const ReadContext& rules, const Actor* actor) {
    const Actor* master = actor->mind.master ? rules.actor(actor->mind.master) : nullptr;
    return master != nullptr ? *master : *actor;
}

bool is_own_foe(const ReadContext& rules, const Actor& actor, const Actor& other) {
    return holds_grudge(rules, actor, other.id) ||
           (hates(rules, rules.kind_of(actor), other) && !in_one_band(actor, other));
}

} // namespace

bool are_friends(const ReadContext& rules, const Actor& actor, const Actor& other) {
    if (side_of(actor) == side_of(other)) {
        return true;
    }
    const content::FactionRef own = rules.kind_of(principal(rules, &actor)).faction;
    const content::FactionRef theirs = rules.kind_of(principal(rules, &other)).faction;
    return (own == theirs || contains(rules.content[own].likes, theirs) ||
            in_one_band(actor, other)) &&
           !holds_grudge(rules, actor, other.id);
}

bool holds_grudge(const ReadContext& rules, const Actor& actor, ActorId against) {
    return std::ranges::any_of(actor.mind.grudges, [&](const world::Grudge& grudge) {
        return grudge.against == against && grudge.fades > rules.now();
    });
}

bool is_foe(const ReadContext& rules, const Actor& actor, const Actor& other) {
    if (has_given_up(actor) || has_given_up(other) || side_of(actor) == side_of(other)) {
        return false;
    }
    if (!actor.mind.master && !other.mind.master) {
        return is_own_foe(rules, actor, other);
    }
    const Actor& ours = principal(rules, &actor);
    const Actor& theirs = principal(rules, &other);
    // A servant also takes on whoever would attack its master.
    return holds_grudge(rules, actor, other.id) || is_own_foe(rules, ours, theirs) ||
           (actor.mind.master && is_own_foe(rules, theirs, ours));
}

view::Attitude attitude_of(const ReadContext& rules, const Actor& actor) {
    if (rules.is_hero(actor.mind.master)) {
        return view::Attitude::peaceful;
    }
    if (has_given_up(actor)) {
        return actor.mind.stance == world::Stance::yielded ? view::Attitude::yielded
                                                           : view::Attitude::peaceful;
    }
    const Actor& hero = *rules.hero();
    return holds_grudge(rules, actor, hero.id) ||
                   hates(rules, rules.content[apparent_kind(rules, actor)], hero)
               ? view::Attitude::hostile
               : view::Attitude::peaceful;
}

} // namespace andon::rules
