// Hands any action, of the hero or of a monster, to its own pair of functions.
#pragma once

#include "rules/actions/actions.hpp"

namespace andon::rules {

/// Both take the result of `intent_of`.
Objection check_action(const ReadContext& rules, const Actor& actor, const Action& action);
Ticks carry_out(RuleContext& rules, Actor& actor, const Action& action);

} // namespace andon::rules
