// Runs when badly hurt, and turns to fight only when cornered.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::FightOrFlee& fight_or_flee) {
    const world::Mind& mind = ai.mind;
    if (ai.self.health() > fight_or_flee.below || mind.awareness != Awareness::hunting ||
        !mind.lead) {
        return std::nullopt;
    }
    if (const Decision step = ai.flee_from(mind.lead->where)) {
        return step;
    }
    return choose(ai, strategy::Defend{}).value_or(action::Wait{});
}

} // namespace andon::rules
