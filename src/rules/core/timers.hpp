// Putting things on the queues. loop/scheduler.hpp runs them.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

void schedule_turn(RuleContext& rules, Actor& actor, Ticks when);
void schedule_ambience(RuleContext& rules);

void schedule_expiry(RuleContext& rules, world::Holder holder, const Item& item);

} // namespace andon::rules
