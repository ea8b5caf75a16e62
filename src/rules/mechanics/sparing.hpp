// Letting a foe live.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// It hands over any relic, or if it is `robbed` or a quest's target, all that it has.
void spare(RuleContext& rules, Actor& foe, bool robbed = false);
/// It walks out of the story. References to it are stale afterwards.
void send_away(RuleContext& rules, const Actor& actor);

} // namespace andon::rules
