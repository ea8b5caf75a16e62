// Going from one level to another. Levels are made on the first visit and kept.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Takes the hero, and any hunters close behind, to the stair of this number that leads back.
/// References to them are stale afterwards.
void travel_to(RuleContext& rules, view::LevelKey destination, int stair_number);

} // namespace andon::rules
