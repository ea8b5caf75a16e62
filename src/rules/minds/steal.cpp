// Snatches one thing, and from then on runs.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::Steal& /*steal*/) {
    if (ai.mind.has_stolen) {
        const Decision flight = choose(ai, strategy::FightOrFlee{{100}});
        return flight || !ai.mind.lead ? flight : choose(ai, strategy::Wander{});
    }
    const Sighting* mark = ai.quarry();
    if (mark == nullptr) {
        return std::nullopt;
    }
    return ai.can_touch(mark->pos) ? action::Steal{{direction_towards(ai.self.pos, mark->pos)}}
                                   : ai.go_to(mark->pos);
}

} // namespace andon::rules
