// The hero's own pages: the character sheet, the honour ledger and the quest log.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

void show_character(Console& console, const view::Knowledge& knowledge);
void show_ledger(Console& console, const view::Queries& queries);
/// Quests and great tales. One may be chosen to pursue, and travelled to.
void show_quests(MapScreen& screen);

} // namespace andon::ui
