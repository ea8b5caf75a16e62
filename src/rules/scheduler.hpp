// Runs the level's queue and the player's together, in order of time and then of sequence.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

void schedule_turn(Turn& turn, Actor& actor, Ticks when);
void schedule_ambience(Turn& turn);
/// Sunrise, sunset and the dying of the hundred lanterns.
void start_clocks(Turn& turn);

/// Stops early if the hero is due or the run ends. It needs no hero.
void run_until(Turn& turn, Ticks limit);

/// Fires the level's overdue timers, each at its own time. Its actors take up from the present.
void catch_up(Turn& turn);

/// One command from start to finish. Unless it is accepted, nothing has changed.
view::Reply obey(Turn& turn, const view::Command& command);

} // namespace andon::rules
