// Walks its round of stops, and pauses to look about at those that have something to watch.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::Patrol& /*patrol*/) {
    constexpr content::Range pause_turns{4, 8};
    world::Mind& mind = ai.mind;
    std::vector<world::PatrolStop>& stops = mind.strategies.of<world::state::Patrol>().stops;
    if (stops.empty()) {
        return std::nullopt;
    }
    if (ai.now < mind.pause_until) {
        return action::Wait{};
    }
    const world::PatrolStop stop = stops.front();
    if (const Decision step = ai.go_to(stop.pos)) {
        return step;
    }
    // It is there, or cannot get there; either way the round goes on.
    std::rotate(stops.begin(), stops.begin() + 1, stops.end());
    if (stop.watches) {
        mind.pause_until = ai.now + turns(pause_turns.roll(ai.rng));
        return action::Face{{*stop.watches}};
    }
    return ai.go_to(stops.front().pos).value_or(action::Wait{});
}

} // namespace andon::rules
