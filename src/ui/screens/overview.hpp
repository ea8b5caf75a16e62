// The whole of a level shrunk to fit the screen, with its ways on, from which to travel.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

void show_overview(MapScreen& screen);
/// The same, of the province; it can be consulted only there.
void show_province_map(MapScreen& screen);

} // namespace andon::ui
