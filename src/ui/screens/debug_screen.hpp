// The menu behind `&`, in a game begun with --debug.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

void show_debug_menu(MapScreen& screen);

} // namespace andon::ui
