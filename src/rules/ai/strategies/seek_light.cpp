// Goes to the nearest light in view and stays by it.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::SeekLight& /*seek_light*/) {
    const std::optional<Pos> light = ai.light_in_view(false);
    if (!light) {
        return std::nullopt;
    }
    return steps_between(ai.self.pos, *light) <= 1 ? action::Wait{} : ai.go_to(*light);
}

} // namespace andon::rules
