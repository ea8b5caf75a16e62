// Choosing between a beam and a wide lantern, with a preview of the light.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

void aim_lantern(MapScreen& screen);

} // namespace andon::ui
