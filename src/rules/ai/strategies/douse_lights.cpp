// Puts out the nearest lamp or dropped light in view.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::DouseLights& /*douse_lights*/) {
    std::optional<Pos>& goal = ai.mind.strategies.of<world::state::DouseLights>().flame;

    if (const std::optional<Pos> flame = ai.light_in_view(true)) {
        goal = flame;
    }
    if (!goal) {
        return std::nullopt;
    }
    const bool arrived = ai.can_touch(*goal);
    const Decision step = !arrived || ai.is_flame(*goal) ? ai.operate(*goal) : std::nullopt;
    if (arrived || !step) {
        goal.reset();
    }
    return step;
}

} // namespace andon::rules
