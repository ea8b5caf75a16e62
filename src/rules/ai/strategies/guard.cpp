// Stays by its ward and joins its fights. As the ward's follower it shares its grudges, and if
// it sees the ward killed it will not forget by whom.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::Guard& guard) {
    constexpr int at_hand = 2;
    world::Mind& mind = ai.mind;
    std::optional<Pos>& seen_at = mind.strategies.of<world::state::Guard>().ward_seen_at;
    const Sighting* ward = ai.perception.nearest(guard.whom);
    if (const Sighting* quarry = ai.quarry()) {
        return ai.strike_or_approach(*quarry);
    }
    if (ward == nullptr) {
        const Decision step = seen_at ? ai.go_to(*seen_at) : std::nullopt;
        if (!step) {
            seen_at.reset();
        }
        return step;
    }
    mind.leader = ward->id;
    seen_at = ward->pos;
    if (ward->hunting) {
        ai.take_up(*ward->hunting);
        return ai.go_to(ward->hunting->where);
    }
    return steps_between(ai.self.pos, ward->pos) > at_hand ? ai.go_to(ward->pos) : action::Wait{};
}

} // namespace andon::rules
