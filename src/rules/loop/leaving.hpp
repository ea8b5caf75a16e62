// The actions that leave the level, or the game.
#pragma once

#include "rules/actions/actions.hpp"

namespace andon::rules {

Objection check(const ReadContext& rules, const Actor& actor, const action::Climb& climb);
int perform(RuleContext& rules, Actor& actor, const action::Climb& climb);
int perform(RuleContext& rules, Actor& actor, const action::Abandon& abandon);

} // namespace andon::rules
