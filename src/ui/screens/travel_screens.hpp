// Choosing somewhere to go, or a time to wait for.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

void choose_destination(MapScreen& screen);
void pursue_objective(MapScreen& screen);
/// Takes the stairs underfoot, or goes to the nearest that are known.
void use_stairs(MapScreen& screen, bool down);
/// Lists every thing remembered on any level, and goes to the one chosen.
void search_things(MapScreen& screen);
/// Until healed. Where a lamp would save much time, it asks first whether to go there.
void rest(MapScreen& screen);
void choose_rest(MapScreen& screen);

} // namespace andon::ui
