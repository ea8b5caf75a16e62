// Casting spells and using arts, and spending points on the skills that open them.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

void cast(MapScreen& screen);
void show_skills(MapScreen& screen);

} // namespace andon::ui
