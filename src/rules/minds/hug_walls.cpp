// Wanders. Listing it also makes open ground cost more on every path the creature takes.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Choice choose(Thought& thought, const strategy::HugWalls& /*hug_walls*/) {
    return choose(thought, strategy::Wander{});
}

} // namespace andon::rules
