// The hero's own pages: the character sheet and the honour ledger.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

void show_character(Console& console, const view::Knowledge& knowledge);
void show_ledger(Console& console, const view::Queries& queries);
} // namespace andon::ui
