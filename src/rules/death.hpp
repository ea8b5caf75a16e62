// What a death leaves behind. The hero's ends the run.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

void die(RuleContext& rules, const PendingDeath& death);
/// References to it are stale afterwards.
void take_off_level(RuleContext& rules, const Actor& actor);

} // namespace andon::rules
