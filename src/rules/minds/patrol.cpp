// Walks its round of stops, and pauses to look about at those that have something to watch.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::Patrol& /*patrol*/) {
    constexpr content::Range pause_turns{4, 8};
    world::Mind& mind = ai.mind;
    if (mind.patrol.empty()) {
        return std::nullopt;
    }
    if (ai.now < mind.pause_until) {
        return action::Wait{};
    }
    const world::PatrolStop stop = mind.patrol.front();
    if (const Decision step = ai.go_to(stop.pos)) {
        return step;
    }
    // It is there, or cannot get there; either way the round goes on.
    std::rotate(mind.patrol.begin(), mind.patrol.begin() + 1, mind.patrol.end());
    if (stop.watches) {
        mind.pause_until = ai.now + turns(pause_turns.roll(ai.rng));
        return action::Face{{*stop.watches}};
    }
    return ai.go_to(mind.patrol.front().pos).value_or(action::Wait{});
}

} // namespace andon::rules
