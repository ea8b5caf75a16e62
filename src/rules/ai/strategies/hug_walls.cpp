// Wanders. The trait `hugs_walls`, which comes with it, keeps its paths to the walls.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::HugWalls& /*hug_walls*/) {
    return choose(ai, strategy::Wander{});
}

} // namespace andon::rules
