// What a creature makes of all that it perceives.
#pragma once

#include "rules/query/perception.hpp"

namespace andon::rules {

/// Takes in what it perceives at the start of its turn. True if that has used the turn up, which
/// gives a player one move between being noticed and being attacked.
bool update_awareness(RuleContext& rules, Actor& actor, const Perception& perception);

} // namespace andon::rules
