// Winning and losing a scenario that has a goal.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Ends it as soon as one of its terms is broken.
void hold_to_terms(RuleContext& rules, const Fact& fact);
/// Ends it if it has been reached, or its time is up.
void review_goal(RuleContext& rules);

} // namespace andon::rules
