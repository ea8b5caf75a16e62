// Runs the level's queue and the player's together, in order of time and then of sequence.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

void schedule_turn(RuleContext& rules, Actor& actor, Ticks when);
void schedule_ambience(RuleContext& rules);
/// Sunrise, sunset and the dying of the hundred lanterns.
void start_clocks(RuleContext& rules);

/// Stops early if the hero is due or the run ends. It needs no hero.
void run_until(RuleContext& rules, Ticks limit);

/// Fires the level's overdue timers, each at its own time. Its actors take up from the present.
void catch_up(RuleContext& rules);

/// One command from start to finish. Unless it is accepted, nothing has changed.
view::Reply execute_command(RuleContext& rules, const view::Command& command);

} // namespace andon::rules
