#include "rules/society.hpp"

#include "rules/awareness.hpp"
#include "rules/narration.hpp"
#include "rules/senses.hpp"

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

bool hates(const Setting& setting, const content::CreatureDef& kind, const Actor& other) {
    const bool spares_hero =
        setting.is_hero(other) && (kind.is(CreatureTrait::secret_ally) ||
                                   contains(setting.world().player.standing.truces, kind.faction));
    return !spares_hero &&
           contains(setting.content[kind.faction].hates, setting.kind_of(other).faction);
}

ActorId side_of(const Actor& actor) {
    return actor.mind.master ? actor.mind.master : actor.id;
}

/// Whoever a servant answers to, if they are on this level; else itself.
const Actor& principal(const Setting& setting, const Actor* actor) {
    const Actor* master =
        actor->mind.master ? setting.level().actors.find(actor->mind.master) : nullptr;
    return master != nullptr ? *master : *actor;
}

bool is_own_foe(const Setting& setting, const Actor& actor, const Actor& other) {
    return holds_grudge(setting, actor, other.id) ||
           (hates(setting, setting.kind_of(actor), other) && !in_one_band(actor, other));
}

} // namespace

bool are_friends(const Setting& setting, const Actor& actor, const Actor& other) {
    if (side_of(actor) == side_of(other)) {
        return true;
    }
    const content::FactionRef own = setting.kind_of(principal(setting, &actor)).faction;
    const content::FactionRef theirs = setting.kind_of(principal(setting, &other)).faction;
    return (own == theirs || contains(setting.content[own].likes, theirs) ||
            in_one_band(actor, other)) &&
           !holds_grudge(setting, actor, other.id);
}

bool holds_grudge(const Setting& setting, const Actor& actor, ActorId against) {
    return std::ranges::any_of(actor.mind.grudges, [&](const world::Grudge& grudge) {
        return grudge.against == against && grudge.fades > setting.now();
    });
}

bool is_foe(const Setting& setting, const Actor& actor, const Actor& other) {
    if (has_given_up(actor) || has_given_up(other) || side_of(actor) == side_of(other)) {
        return false;
    }
    if (!actor.mind.master && !other.mind.master) {
        return is_own_foe(setting, actor, other);
    }
    const Actor& ours = principal(setting, &actor);
    const Actor& theirs = principal(setting, &other);
    // A servant also takes on whoever would attack its master.
    return holds_grudge(setting, actor, other.id) || is_own_foe(setting, ours, theirs) ||
           (actor.mind.master && is_own_foe(setting, theirs, ours));
}

view::Attitude attitude_of(const Setting& setting, const Actor& actor) {
    if (setting.is_hero(actor.mind.master)) {
        return view::Attitude::peaceful;
    }
    if (has_given_up(actor)) {
        return actor.mind.stance == world::Stance::yielded ? view::Attitude::yielded
                                                           : view::Attitude::peaceful;
    }
    const Actor& hero = *setting.hero();
    return holds_grudge(setting, actor, hero.id) ||
                   hates(setting, setting.content[apparent_kind(setting, actor)], hero)
               ? view::Attitude::hostile
               : view::Attitude::peaceful;
}

void bear_grudge(world::Mind& mind, world::Grudge grudge) {
    if (auto* held = find_where(mind.grudges, [&](const world::Grudge& each) {
            return each.against == grudge.against;
        })) {
        held->fades = std::max(held->fades, grudge.fades);
    } else {
        mind.grudges.push_back(grudge);
    }
}

void give_offence(Turn& turn, const Actor& offender, Actor& victim, Offence offence) {
    // A stray arrow from a comrade is forgiven.
    if (side_of(offender) == side_of(victim) ||
        (!turn.is_hero(offender) && are_friends(turn, victim, offender))) {
        return;
    }
    if (turn.is_hero(offender)) {
        std::erase(turn.player.standing.truces, turn.kind_of(victim).faction);
    }
    const world::Grudge grudge{offender.id, turn.now() + turns(static_cast<int>(offence) *
                                                               turn.tuning.senses.grudge_turns)};
    for (Actor* other :
         turn.level().actors.within(Rect::around(victim.pos, turn.tuning.senses.alert.light))) {
        const bool cares =
            other == &victim || (other != &offender && are_friends(turn, *other, victim) &&
                                 perceives(turn, *other, victim));
        if (!cares || turn.is_hero(*other) || !other->is_alive()) {
            continue;
        }
        if (other == &victim || perceives(turn, *other, offender)) {
            bear_grudge(other->mind, grudge);
        }
        // A blow, even from the dark, shows the victim where it came from.
        start_search(turn, *other,
                     {offender.id, other == &victim ? offender.pos : victim.pos, turn.now()});
    }
}

} // namespace andon::rules
