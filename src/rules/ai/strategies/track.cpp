// Chases what it hunts, goes to where it last had a sign of something, and casts about there.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::Track& /*track*/) {
    constexpr int search_radius = 4;
    world::Mind& mind = ai.mind;
    if (const Sighting* quarry = ai.quarry()) {
        return ai.strike_or_approach(*quarry).value_or(action::Wait{});
    }
    if (!mind.lead || mind.awareness <= Awareness::calm) {
        return std::nullopt;
    }
    // A waypoint means that it has been to the place already.
    if (const Decision step = mind.waypoint ? std::nullopt : ai.go_to(mind.lead->where)) {
        return step;
    }
    if (mind.awareness == Awareness::searching) {
        return ai.roam(mind.lead->where, search_radius);
    }
    return action::Face{{turned(ai.self.facing, 2)}};
}

} // namespace andon::rules
