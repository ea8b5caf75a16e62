// The hours that towns keep.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Lights the lamps and bars the gates of the present level's sites, or the reverse, by the hour.
void keep_town_hours(RuleContext& rules);

} // namespace andon::rules
