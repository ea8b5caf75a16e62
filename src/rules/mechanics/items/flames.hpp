// Lighting and putting out: lanterns, torches and standing lamps.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// One is split off a stack first. The pack must have room for it.
void kindle(RuleContext& rules, Actor& actor, char letter);
/// For one that is shut, and has oil. As a beam, it dazzles.
void open_lantern(RuleContext& rules, Actor& actor, world::ItemId id);
void put_out(RuleContext& rules, world::Holder holder, world::ItemId id);
void put_out_pile(RuleContext& rules, Pos pos);
/// Every flame in sight of the centre and within the radius: standing, spreading, dropped or
/// carried.
void douse(RuleContext& rules, Pos centre, int radius, const Cause& cause);

/// Turns a door or a lamp into its other state. Unless it is `in_order`, the household will notice.
void switch_terrain(RuleContext& rules, Pos pos, bool in_order);

/// Whether it is one of the household on its round, whose doors and lamps are in order.
bool keeps_order(const ReadContext& rules, const Actor& actor);

} // namespace andon::rules
