// Strikes a foe within reach, and never goes after one.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::Defend& /*defend*/) {
    const Sighting* quarry = ai.quarry();
    return quarry != nullptr ? ai.strike(*quarry) : std::nullopt;
}

} // namespace andon::rules
