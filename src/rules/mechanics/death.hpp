// What a death leaves behind. The hero's ends the run.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

void die(RuleContext& rules, const PendingDeath& death);
/// References to it are stale afterwards.
void take_off_level(RuleContext& rules, const Actor& actor);

/// Only the first ending counts. Its words are left to whoever narrates.
void end_run(RuleContext& rules, const fact::RunEnded& ending);

} // namespace andon::rules
