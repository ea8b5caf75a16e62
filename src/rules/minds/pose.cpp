// Passes for an object until a foe is beside it.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Choice choose(Thought& thought, const strategy::Pose& /*pose*/) {
    if (thought.mind.stance != world::Stance::posing) {
        return std::nullopt;
    }
    const Sighting* foe = thought.perception.nearest(Relation::foe);
    if (foe == nullptr || !thought.can_touch(foe->pos)) {
        return action::Wait{};
    }
    thought.mind.stance = world::Stance::free;
    thought.take_up({foe->id, foe->pos, thought.now});
    return thought.strike(*foe);
}

} // namespace andon::rules
