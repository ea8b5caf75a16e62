// Wanders. Listing it also makes open ground cost more on every path the creature takes.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::HugWalls& /*hug_walls*/) {
    return choose(ai, strategy::Wander{});
}

} // namespace andon::rules
