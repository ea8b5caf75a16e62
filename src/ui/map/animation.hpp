// Shows for a moment what a command brought about: missiles, blasts and wounds. It works from what
// the hero perceived, so it cannot touch the game. Any key skips it, and still counts.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

void animate(MapScreen& screen, const view::Accepted& outcome);

} // namespace andon::ui
