#include "rules/story/towns.hpp"

#include "rules/core/clock.hpp"

namespace andon::rules {

void keep_town_hours(RuleContext& rules) {
    if (!rules.level().plan) {
        return;
    }
    const view::Daylight sky = daylight(rules.content, rules.world());
    const bool evening = sky == view::Daylight::dusk || sky == view::Daylight::night;
    for (const world::PlannedSite& site : rules.level().plan->sites) {
        for (const Pos pos : site.area) {
            const content::TerrainRef next =
                evening ? rules.terrain(pos).at_dusk : rules.terrain(pos).at_dawn;
            const auto would_crush = [&] {
                return rules.content[next].is(TerrainTrait::solid) &&
                       (rules.level().actors.at(pos) != nullptr || !rules.pile(pos).empty());
            };
            if (next && rules.level().terrain.is_made(pos) && !would_crush()) {
                rules.level().disturbed.erase(pos);
                rules.set_terrain(pos, next);
            }
        }
    }
}

} // namespace andon::rules
