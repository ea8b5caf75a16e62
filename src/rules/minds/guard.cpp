// Stays by its ward and joins its fights. As the ward's follower it shares its grudges, and if
// it sees the ward killed it will not forget by whom.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Choice choose(Thought& thought, const strategy::Guard& guard) {
    constexpr int at_hand = 2;
    world::Mind& mind = thought.mind;
    const Sighting* ward = thought.perception.nearest(guard.whom);
    if (const Sighting* quarry = thought.quarry()) {
        return thought.strike_or_approach(*quarry);
    }
    if (ward == nullptr) {
        const Choice step = mind.sought_at ? thought.go_to(*mind.sought_at) : std::nullopt;
        mind.sought_at = step ? mind.sought_at : std::nullopt;
        return step;
    }
    mind.leader = ward->id;
    mind.sought_at = ward->pos;
    if (ward->hunting) {
        thought.take_up(*ward->hunting);
        return thought.go_to(ward->hunting->where);
    }
    return steps_between(thought.self.pos, ward->pos) > at_hand ? thought.go_to(ward->pos)
                                                                : action::Wait{};
}

} // namespace andon::rules
