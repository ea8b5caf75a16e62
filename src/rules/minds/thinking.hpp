// A creature's turn: it perceives, takes stock, and does what the first strategy that applies says.
#pragma once

#include "rules/minds/thought.hpp"

namespace andon::rules {

Action decide(AiContext& ai);

/// Returns the time it took.
Ticks act(RuleContext& rules, Actor& actor);

} // namespace andon::rules
