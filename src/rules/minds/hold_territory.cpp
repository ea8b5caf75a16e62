// Keeps to the ground round its home, and drives off foes and strangers who set foot on it.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Choice choose(Thought& thought, const strategy::HoldTerritory& territory) {
    const world::Mind& mind = thought.mind;
    const auto is_inside = [&](Pos pos) { return within(mind.home, pos, territory.range); };
    const Sighting* intruder = find_where(thought.perception.others, [&](const Sighting& other) {
        return is_inside(other.pos) &&
               (other.relation == Relation::foe || (other.relation == Relation::neutral &&
                                                    other.outsider && !other.passes_for_friend));
    });
    if (intruder != nullptr) {
        thought.take_against(*intruder);
        // One that was not a foe a moment ago is given a turn to think better of it.
        return intruder->relation == Relation::foe
                   ? thought.strike_or_approach(*intruder)
                   : action::Face{{direction_towards(thought.self.pos, intruder->pos)}};
    }
    if (const Choice blow = choose(thought, strategy::Defend{})) {
        return blow;
    }
    // It will not stand to be shot at from just outside.
    if (const Sighting* attacker =
            thought.self.hp < thought.self.max_hp ? thought.quarry() : nullptr) {
        return thought.strike_or_approach(*attacker);
    }
    if (mind.lead && is_inside(mind.lead->where)) {
        return std::nullopt;
    }
    return is_inside(thought.self.pos) ? thought.roam(mind.home, territory.range)
                                       : thought.go_to(mind.home);
}

} // namespace andon::rules
