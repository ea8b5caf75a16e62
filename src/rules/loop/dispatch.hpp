// Hands any action, of the hero or of a monster, to its own pair of functions.
#pragma once

#include "rules/actions/actions.hpp"

namespace andon::rules {

/// Both take the result of `intent_of`.
Objection check_action(const ReadContext& rules, const Actor& actor, const Action& action);
Ticks carry_out(RuleContext& rules, Actor& actor, const Action& action);

/// For what the hero asks, before `intent_of`: a bump may be a slip where its intent would not be.
Objection check_command(const ReadContext& rules, const Action& asked);

} // namespace andon::rules
