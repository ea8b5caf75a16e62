// How a creature passes between sleep, calm, suspicion, searching and hunting.
#pragma once

#include "rules/perception.hpp"

namespace andon::rules {

/// These two never make a creature less aware than it is.
void arouse_suspicion(RuleContext& rules, Actor& actor, Pos where);
void start_search(RuleContext& rules, Actor& actor, world::Lead lead);
/// True if it was not hunting or searching already.
bool start_hunt(RuleContext& rules, Actor& actor, Actor& quarry);
void calm_down(RuleContext& rules, Actor& actor);

/// Takes in what it perceives at the start of its turn. True if that has used the turn up, which
/// gives a player one move between being noticed and being attacked.
bool update_awareness(RuleContext& rules, Actor& actor, const Perception& perception);

/// Remembers having dealt with something at a cell. Only the latest few are kept.
void note(world::Mind& mind, Pos pos);

} // namespace andon::rules
