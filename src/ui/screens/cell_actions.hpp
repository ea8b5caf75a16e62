// What can be done at a cell of the map, for a menu or a click.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

/// The likeliest first. Never empty.
ActionMenu actions_at(MapScreen& screen, Pos pos);
/// Does the first of the things that would be offered.
void act_on_cell(MapScreen& screen, Pos pos);

/// The key that gives the same command from the map, or zero.
Key key_for(const MapScreen& screen, const view::Action& offered);
/// One blow or one step, or else the reason why not.
void make_move(MapScreen& screen, const pilot::Move& move);

} // namespace andon::ui
