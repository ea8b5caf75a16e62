// Keeps to the ground round its home, and drives off foes and strangers who set foot on it.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::HoldTerritory& territory) {
    const world::Mind& mind = ai.mind;
    const auto is_inside = [&](Pos pos) { return within(mind.home, pos, territory.range); };
    const Sighting* intruder = find_where(ai.perception.others, [&](const Sighting& other) {
        return is_inside(other.pos) &&
               (other.relation == Relation::foe || (other.relation == Relation::neutral &&
                                                    other.outsider && !other.passes_for_friend));
    });
    if (intruder != nullptr) {
        ai.take_against(*intruder);
        // One that was not a foe a moment ago is given a turn to think better of it.
        return intruder->relation == Relation::foe
                   ? ai.strike_or_approach(*intruder)
                   : action::Face{{direction_towards(ai.self.pos, intruder->pos)}};
    }
    if (const Decision blow = choose(ai, strategy::Defend{})) {
        return blow;
    }
    // It will not stand to be shot at from just outside.
    if (const Sighting* attacker = ai.self.hp < ai.self.max_hp ? ai.quarry() : nullptr) {
        return ai.strike_or_approach(*attacker);
    }
    if (mind.lead && is_inside(mind.lead->where)) {
        return std::nullopt;
    }
    return is_inside(ai.self.pos) ? ai.roam(mind.home, territory.range) : ai.go_to(mind.home);
}

} // namespace andon::rules
