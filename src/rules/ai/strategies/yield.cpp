// Gives up to a person who has beaten it. Beasts and spirits would not understand.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::Yield& yield) {
    const Sighting* victor = ai.quarry();
    if (victor == nullptr || ai.self.health() > yield.below ||
        !ai.content[victor->kind].is(CreatureTrait::person)) {
        return std::nullopt;
    }
    ai.mind.stance = world::Stance::yielded;
    return action::Wait{};
}

} // namespace andon::rules
