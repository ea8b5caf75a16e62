// Ranges far and wide until it finds someone, and then stays with them.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::Seek& seek) {
    constexpr int wide_cast = 20;
    std::optional<Pos>& found_at = ai.mind.strategies.of<world::state::Seek>().found_at;
    if (const Sighting* found = ai.perception.nearest(seek.whom)) {
        found_at = found->pos;
        return ai.can_touch(found->pos) ? action::Wait{} : ai.go_to(found->pos);
    }
    if (const Decision step = found_at ? ai.go_to(*found_at) : std::nullopt) {
        return step;
    }
    found_at.reset();
    return ai.roam(ai.self.pos, wide_cast);
}

} // namespace andon::rules
