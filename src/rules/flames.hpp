// Lighting and putting out: lanterns, torches and standing lamps.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

/// One is split off a stack first. The pack must have room for it.
void kindle(RuleContext& rules, Actor& actor, char letter);
void put_out(RuleContext& rules, world::Holder holder, world::ItemId id);

/// Lit, and not a conjured light, which neither water nor a hand puts out.
bool is_flame(const Content& content, const Item& item);
bool is_burning_lamp(const content::TerrainDef& terrain);
bool has_lit_item(const Content& content, std::span<const Item> items);
void put_out_pile(RuleContext& rules, Pos pos);
/// Every flame in sight of the centre and within the radius: standing, spreading, dropped or
/// carried.
void douse(RuleContext& rules, Pos centre, int radius);

/// Turns a door or a lamp into its other state. Unless it is `in_order`, the household will notice.
void switch_terrain(RuleContext& rules, Pos pos, bool in_order);

} // namespace andon::rules
