// Runs when badly hurt, and turns to fight only when cornered.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Choice choose(Thought& thought, const strategy::FightOrFlee& fight_or_flee) {
    const world::Mind& mind = thought.mind;
    if (thought.self.health() > fight_or_flee.below || mind.awareness != Awareness::hunting ||
        !mind.lead) {
        return std::nullopt;
    }
    if (const Choice step = thought.flee_from(mind.lead->where)) {
        return step;
    }
    return choose(thought, strategy::Defend{}).value_or(action::Wait{});
}

} // namespace andon::rules
