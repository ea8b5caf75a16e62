// Making creatures.
#pragma once

#include "gen/draft.hpp"
#include "rules/core/context.hpp"

namespace andon::rules {

/// Armed, scheduled and standing on the present level. Its cell must be vacant.
Actor& spawn_creature(RuleContext& rules, const gen::CreatureSpawn& spawn);
/// On a planned level, whoever is this far from the hero is given no turns.
inline constexpr int waking_distance = 20;

} // namespace andon::rules
