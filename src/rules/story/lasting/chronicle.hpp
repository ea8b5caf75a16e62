// Keeps the run's chronicle: lapses from the vow, things that woke, and how the hero died.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

void keep_chronicle(RuleContext& rules, const Fact& fact);

} // namespace andon::rules
