// Casts a spell at what it hunts, or on itself while it hunts.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Choice choose(Thought& thought, const strategy::Cast& cast) {
    const Sighting* quarry = thought.quarry();
    if (quarry == nullptr || thought.self.health() > cast.below) {
        return std::nullopt;
    }
    const Choice spell = thought.cast(cast.spell, *quarry);
    return spell && thought.rng.percent(cast.chance) ? spell : std::nullopt;
}

} // namespace andon::rules
