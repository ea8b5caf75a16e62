// Strolls from one reachable waypoint to another, pausing at each.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::Wander& wander) {
    constexpr int stroll = 10;
    return wander.range ? ai.roam(ai.mind.home, *wander.range) : ai.roam(ai.self.pos, stroll);
}

} // namespace andon::rules
