// Those who come to a level after it is made: quests' people, tales' haunters and wanderers.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Places whatever is awaited where the hero now is, far from the hero and from each other.
void admit_arrivals(RuleContext& rules);
/// Of a great tale, to the present level.
void bring_haunter(RuleContext& rules, content::TaleRef tale);

void schedule_wanderers(RuleContext& rules);
/// Perhaps brings someone by, out of sight and never inside a town.
void bring_wanderers(RuleContext& rules);
/// Away from the hero and every stair, so that whoever stands there can be gone round.
std::optional<Pos> cell_off_the_way(RuleContext& rules);

} // namespace andon::rules
