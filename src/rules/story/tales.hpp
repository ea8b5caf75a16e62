// The hundred lanterns, and what every tale does while it walks.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

void schedule_lantern(RuleContext& rules);
void put_out_lantern(RuleContext& rules);
/// Puts a creature under the conditions that they bring, and frees it from those that have gone.
void feel_tales(RuleContext& rules, Actor& actor);
/// Turns the present level's terrain as they say, and back when they no longer do.
void haunt_level(RuleContext& rules);

bool is_in_a_fight(const ReadContext& rules);
/// Takes it off whatever level it is on.
void recall_haunter(RuleContext& rules, content::TaleRef tale);
/// Relights its lantern. A haunter that is spared leaves its keepsake.
void lay_to_rest(RuleContext& rules, content::TaleRef tale, content::Downfall how);
/// In the last hall, calls in every tale that still haunts a place.
void gather_tales(RuleContext& rules);

} // namespace andon::rules
