// Keeps close behind the hero, seen or not, and does nothing more.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::Haunt& haunt) {
    const std::optional<Pos> hero = ai.haunted_pos();
    if (!hero) {
        return std::nullopt;
    }
    return steps_between(ai.self.pos, *hero) > haunt.range ? ai.go_to(*hero) : action::Wait{};
}

} // namespace andon::rules
