// Passes for an object until a foe is beside it.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::Pose& /*pose*/) {
    if (ai.mind.stance != world::Stance::posing) {
        return std::nullopt;
    }
    const Sighting* foe = ai.perception.nearest(Relation::foe);
    if (foe == nullptr || !ai.can_touch(foe->pos)) {
        return action::Wait{};
    }
    ai.mind.stance = world::Stance::free;
    ai.take_up({foe->id, foe->pos, ai.now});
    return ai.strike(*foe);
}

} // namespace andon::rules
