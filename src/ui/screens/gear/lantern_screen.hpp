// The lantern's parts: what each would do to its light, and fitting them.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

void tend_lantern(MapScreen& screen);

} // namespace andon::ui
