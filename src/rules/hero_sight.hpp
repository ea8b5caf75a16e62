// What the hero sees, and what that leaves in memory.
#pragma once

#include "rules/turn.hpp"
#include "view/knowledge.hpp"

namespace andon::rules {

/// A cell that is not opaque. Both are false when there is no hero.
bool hero_sees(const ReadContext& rules, Pos pos);
bool hero_sees(const ReadContext& rules, const Actor& actor);

Grid<view::CellSight> hero_view(const ReadContext& rules, const Actor& hero);

/// Commits the view to memory, and notices faces and smells. Done once, after each command.
void look_around(RuleContext& rules);
/// Remembers the terrain of an area, as far as it has been made.
void reveal_terrain(RuleContext& rules, Rect area, bool as_if_lit = false);
/// Ends its pose, its false shape and its hiding.
void expose(RuleContext& rules, Actor& actor);
/// The cells that the hero could be seeing, with a servant's eyes too.
Rect view_window(const ReadContext& rules, const Actor& hero);

} // namespace andon::rules
