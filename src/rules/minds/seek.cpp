// Ranges far and wide until it finds someone, and then stays with them.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::Seek& seek) {
    constexpr int wide_cast = 20;
    world::Mind& mind = ai.mind;
    if (const Sighting* found = ai.perception.nearest(seek.whom)) {
        mind.sought_at = found->pos;
        return ai.can_touch(found->pos) ? action::Wait{} : ai.go_to(found->pos);
    }
    if (const Decision step = mind.sought_at ? ai.go_to(*mind.sought_at) : std::nullopt) {
        return step;
    }
    mind.sought_at.reset();
    return ai.roam(ai.self.pos, wide_cast);
}

} // namespace andon::rules
