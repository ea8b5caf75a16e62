// Snatches one thing, and from then on runs.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::Steal& /*steal*/) {
    bool& has_stolen = ai.mind.strategies.of<world::state::Steal>().has_stolen;
    if (has_stolen) {
        const Decision flight = choose(ai, strategy::FightOrFlee{{100}});
        return flight || !ai.mind.lead ? flight : choose(ai, strategy::Wander{});
    }
    const Sighting* mark = ai.quarry();
    if (mark == nullptr) {
        return std::nullopt;
    }
    if (!ai.can_touch(mark->pos)) {
        return ai.go_to(mark->pos);
    }
    has_stolen = true;
    return action::Steal{{direction_towards(ai.self.pos, mark->pos)}};
}

} // namespace andon::rules
