// Goes to the nearest light in view and stays by it.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Choice choose(Thought& thought, const strategy::SeekLight& /*seek_light*/) {
    const std::optional<Pos> light = thought.light_in_view(false);
    if (!light) {
        return std::nullopt;
    }
    return steps_between(thought.self.pos, *light) <= 1 ? action::Wait{} : thought.go_to(*light);
}

} // namespace andon::rules
