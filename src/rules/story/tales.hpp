// The hundred lanterns, and the great tales that walk the province until they are laid to rest.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

void schedule_lantern(RuleContext& rules);
void put_out_lantern(RuleContext& rules);
/// Puts a creature under the conditions that they bring, and frees it from those that have gone.
void feel_tales(RuleContext& rules, Actor& actor);
/// Turns the present level's terrain as they say, and back when they no longer do.
void haunt_level(RuleContext& rules);

/// Relights its lantern.
void lay_to_rest(RuleContext& rules, content::TaleRef tale);
/// In the last hall, calls in every tale that is still walking.
void gather_tales(RuleContext& rules);

} // namespace andon::rules
