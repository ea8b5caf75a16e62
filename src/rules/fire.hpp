// Fire, smoke and whatever else covers the ground for a while. Each stands in the terrain until
// it ends, so light, sight and paths need know nothing of it.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

/// Only plain, dry ground is covered.
void cover(Turn& turn, Pos pos, content::TerrainRef terrain, Ticks duration);
void uncover(Turn& turn, Pos pos);

/// Even bare ground burns for a moment. Water and stone walls do not.
void ignite(Turn& turn, Pos pos, ActorId maker);
bool is_ablaze(const Setting& setting, Pos pos);
/// Lights the fuses that lie there, and ruins what is fragile.
void scorch_pile(Turn& turn, Pos pos);
void shatter(Turn& turn, Pos pos);

void tick_overlay(Turn& turn, Pos pos);

} // namespace andon::rules
