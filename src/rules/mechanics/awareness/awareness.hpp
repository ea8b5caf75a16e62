// How a creature passes between sleep, calm, suspicion, searching and hunting.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// These two never make a creature less aware than it is.
void arouse_suspicion(RuleContext& rules, Actor& actor, Pos where);
void start_search(RuleContext& rules, Actor& actor, world::Lead lead);
/// True if it was not hunting or searching already.
bool start_hunt(RuleContext& rules, Actor& actor, Actor& quarry);
void calm_down(RuleContext& rules, Actor& actor);

/// With none of the speech or noise that the others bring.
void set_awareness(const RuleContext& rules, world::Mind& mind, Awareness awareness);
void raise_alarm(RuleContext& rules, const Actor& actor, bool about_hero);

} // namespace andon::rules
