// Runs the level's queue and the player's together, in order of time and then of sequence.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Sunrise, sunset and the dying of the hundred lanterns.
void start_clocks(RuleContext& rules);

/// Stops early if the hero is due or the run ends. It needs no hero.
void run_until(RuleContext& rules, Ticks limit);

/// Fires the level's overdue timers, each at its own time. Its actors take up from the present.
void catch_up(RuleContext& rules);

} // namespace andon::rules
