// Choosing what gets a wick, and how it wakes.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

int wicks_carried(const view::Knowledge& knowledge);
/// With no wick, it still shows what each thing would become.
void give_wick(MapScreen& screen);

} // namespace andon::ui
