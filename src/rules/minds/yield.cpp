// Gives up to a person who has beaten it. Beasts and spirits would not understand.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Choice choose(Thought& thought, const strategy::Yield& yield) {
    const Sighting* victor = thought.quarry();
    if (victor == nullptr || thought.self.health() > yield.below ||
        !thought.content[victor->kind].is(CreatureTrait::person)) {
        return std::nullopt;
    }
    thought.mind.stance = world::Stance::yielded;
    return action::Wait{};
}

} // namespace andon::rules
