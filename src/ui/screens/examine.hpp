// Looking at a cell, and doing what can be done there, by cursor or by mouse.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

void examine(MapScreen& screen);
/// Describes the cell and offers what can be done there. False if nothing was chosen.
bool examine_cell(MapScreen& screen, Pos pos);
} // namespace andon::ui
