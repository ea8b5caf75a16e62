// Fire, smoke and whatever else covers the ground for a while. Each stands in the terrain until
// it ends, so light, sight and paths need know nothing of it.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Only plain, dry ground is covered.
void cover(RuleContext& rules, Pos pos, content::TerrainRef terrain, Ticks duration);
void uncover(RuleContext& rules, Pos pos);

/// Even bare ground burns for a moment. Water and stone walls do not.
void ignite(RuleContext& rules, Pos pos, ActorId maker);
bool is_ablaze(const ReadContext& rules, Pos pos);
/// Lights the fuses that lie there, and ruins what is fragile.
void scorch_pile(RuleContext& rules, Pos pos);
void shatter(RuleContext& rules, Pos pos);

void tick_overlay(RuleContext& rules, Pos pos);

} // namespace andon::rules
