// What the hero sees and knows of the level.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// A cell that is not opaque. Both are false when there is no hero.
bool hero_sees(const ReadContext& rules, Pos pos);
bool hero_sees(const ReadContext& rules, const Actor& actor);

Grid<view::CellSight> hero_view(const ReadContext& rules, const Actor& hero);
/// The cells that the hero could be seeing, with a servant's eyes too.
Rect view_window(const ReadContext& rules, const Actor& hero);

int range_in_light(const ReadContext& rules, const Actor& hero);

/// The creature at a cell, if this actor knows it is there. Monsters only aim at what they
/// perceive.
const Actor* known_creature(const ReadContext& rules, const Actor& actor, Pos pos);
/// As the hero remembers it; none if never seen. Monsters know their own ground.
content::TerrainRef known_ground(const ReadContext& rules, const Actor& actor, Pos pos);
const content::TerrainDef* known_terrain(const ReadContext& rules, const Actor& actor, Pos pos);

} // namespace andon::rules
