// Strikes a foe within reach, and never goes after one.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Choice choose(Thought& thought, const strategy::Defend& /*defend*/) {
    const Sighting* quarry = thought.quarry();
    return quarry != nullptr ? thought.strike(*quarry) : std::nullopt;
}

} // namespace andon::rules
