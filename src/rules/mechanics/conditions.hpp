// Conditions: poison, stun, haste and the rest, each ticking on its bearer's queue.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// If it has stages and the actor is at one already, it goes on to the next.
void inflict(RuleContext& rules, Actor& actor, content::ConditionRef kind, Ticks duration,
             const Cause& cause);
/// Until it is cured.
void inflict_for_good(RuleContext& rules, Actor& actor, content::ConditionRef kind,
                      const Cause& cause);
void cure(RuleContext& rules, Actor& actor, content::ConditionRef kind);
void tick_condition(RuleContext& rules, const world::event::ConditionTicks& event);

} // namespace andon::rules
