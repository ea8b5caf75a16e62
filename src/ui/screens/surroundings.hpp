// What is round the hero, as lists in words with direction and distance, nearest first. They let
// the game be played without seeing the map.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

void list_creatures(MapScreen& screen);
/// Items, and features such as lamps and cover.
void list_things(MapScreen& screen);
/// Stairs, doors, and the nearest ground not yet explored.
void list_exits(MapScreen& screen);

} // namespace andon::ui
