// Leaves the light for the nearest darkness that it can see.
#include "rules/ai/strategies/strategies.hpp"

namespace andon::rules {

Decision choose(AiContext& ai, const strategy::ShunLight& /*shun_light*/) {
    constexpr int looks_within = 6;
    const Pos here = ai.self.pos;
    if (ai.light_at(here) == Brightness::dark) {
        return std::nullopt;
    }
    std::vector<Pos> shadows;
    for (const Pos pos : Rect::around(here, looks_within)) {
        if (ai.is_ground(pos) && ai.perception.at(pos) == nullptr &&
            ai.light_at(pos) == Brightness::dark) {
            shadows.push_back(pos);
        }
    }
    const Pos* nearest = find_least(shadows, [&](Pos pos) { return squared_distance(here, pos); });
    // Whatever it was strolling towards lay beyond the light.
    ai.mind.waypoint.reset();
    return nearest != nullptr ? ai.go_to(*nearest) : std::nullopt;
}

} // namespace andon::rules
