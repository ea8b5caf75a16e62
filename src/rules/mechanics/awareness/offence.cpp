#include "rules/mechanics/awareness/offence.hpp"

#include "rules/mechanics/awareness/awareness.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/senses.hpp"

namespace andon::rules {

void bear_grudge(world::Mind& mind, world::Grudge grudge) {
    if (auto* held = find_where(mind.grudges, [&](const world::Grudge& each) {
            return each.against == grudge.against;
        })) {
        held->fades = std::max(held->fades, grudge.fades);
    } else {
        mind.grudges.push_back(grudge);
    }
}

void give_offence(RuleContext& rules, const Actor& offender, Actor& victim, Offence offence) {
    // A stray arrow from a comrade is forgiven.
    if (side_of(offender) == side_of(victim) ||
        (!rules.is_hero(offender) && are_friends(rules, victim, offender))) {
        return;
    }
    if (rules.is_hero(offender)) {
        std::erase(rules.player.standing.truces, rules.kind_of(victim).faction);
    }
    const world::Grudge grudge{offender.id, rules.now() + turns(static_cast<int>(offence) *
                                                                rules.tuning.senses.grudge_turns)};
    for (Actor* other :
         rules.level().actors.within(Rect::around(victim.pos, rules.tuning.senses.alert.light))) {
        const bool cares =
            other == &victim || (other != &offender && are_friends(rules, *other, victim) &&
                                 perceives(rules, *other, victim));
        if (!cares || rules.is_hero(*other) || !other->is_alive()) {
            continue;
        }
        if (other == &victim || perceives(rules, *other, offender)) {
            bear_grudge(other->mind, grudge);
        }
        // A blow, even from the dark, shows the victim where it came from.
        start_search(rules, *other,
                     {offender.id, other == &victim ? offender.pos : victim.pos, rules.now()});
    }
}

} // namespace andon::rules
