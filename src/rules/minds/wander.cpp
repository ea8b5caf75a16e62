// Strolls from one reachable waypoint to another, pausing at each.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Choice choose(Thought& thought, const strategy::Wander& wander) {
    constexpr int stroll = 10;
    return wander.range ? thought.roam(thought.mind.home, *wander.range)
                        : thought.roam(thought.self.pos, stroll);
}

} // namespace andon::rules
