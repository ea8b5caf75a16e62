// The tallies of the run and of each level's visit.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

void count_in_statistics(RuleContext& rules, const Fact& fact);

} // namespace andon::rules
