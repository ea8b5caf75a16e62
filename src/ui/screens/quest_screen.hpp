// The quest log.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

/// Quests and great tales. One may be chosen to pursue, and travelled to.
void show_quests(MapScreen& screen);

} // namespace andon::ui
