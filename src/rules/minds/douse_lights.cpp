// Puts out the nearest lamp or dropped light in view.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::DouseLights& /*douse_lights*/) {
    world::Mind& mind = ai.mind;
    // Kept in mind, since the way there may lead out of sight of it.
    if (const std::optional<Pos> flame = ai.light_in_view(true)) {
        mind.chore = flame;
    }
    if (!mind.chore) {
        return std::nullopt;
    }
    const bool arrived = ai.can_touch(*mind.chore);
    const Decision step =
        !arrived || ai.is_flame(*mind.chore) ? ai.operate(*mind.chore) : std::nullopt;
    if (arrived || !step) {
        mind.chore.reset();
    }
    return step;
}

} // namespace andon::rules
