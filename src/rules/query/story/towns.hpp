// The sites of the province: their names and their borders.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Empty in a scenario.
std::span<const world::PlannedSite> sites_of(const ReadContext& rules);
const world::PlannedSite* site_of(const ReadContext& rules, content::VaultRef vault);
view::Landmark landmark_of(const ReadContext& rules, const world::PlannedSite& site);

/// On the present level. Null outside any town.
const world::PlannedSite* town_at(const ReadContext& rules, Pos pos);
/// Those who would make trouble there keep out of towns.
bool shuns(const ReadContext& rules, const Actor& actor, Pos pos);

} // namespace andon::rules
