// Ranges far and wide until it finds someone, and then stays with them.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Choice choose(Thought& thought, const strategy::Seek& seek) {
    constexpr int wide_cast = 20;
    world::Mind& mind = thought.mind;
    if (const Sighting* found = thought.perception.nearest(seek.whom)) {
        mind.sought_at = found->pos;
        return thought.can_touch(found->pos) ? action::Wait{} : thought.go_to(found->pos);
    }
    if (const Choice step = mind.sought_at ? thought.go_to(*mind.sought_at) : std::nullopt) {
        return step;
    }
    mind.sought_at.reset();
    return thought.roam(thought.self.pos, wide_cast);
}

} // namespace andon::rules
