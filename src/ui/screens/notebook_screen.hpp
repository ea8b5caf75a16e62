// The notebook: what each unknown medicine or charm may still be, the player's own marks, and
// hints.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

void show_notebook(MapScreen& screen);

} // namespace andon::ui
