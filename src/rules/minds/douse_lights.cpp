// Puts out the nearest lamp or dropped light in view.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Choice choose(Thought& thought, const strategy::DouseLights& /*douse_lights*/) {
    world::Mind& mind = thought.mind;
    // Kept in mind, since the way there may lead out of sight of it.
    if (const std::optional<Pos> flame = thought.light_in_view(true)) {
        mind.chore = flame;
    }
    if (!mind.chore) {
        return std::nullopt;
    }
    const bool arrived = thought.can_touch(*mind.chore);
    const Choice step =
        !arrived || thought.is_flame(*mind.chore) ? thought.operate(*mind.chore) : std::nullopt;
    if (arrived || !step) {
        mind.chore.reset();
    }
    return step;
}

} // namespace andon::rules
