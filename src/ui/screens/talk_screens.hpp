// Talking and trading. The talk itself is in the saved game; these screens only show it.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

/// Until the talk in progress is over. False if the player saves and exits in the middle of it.
bool converse(MapScreen& screen);

} // namespace andon::ui
