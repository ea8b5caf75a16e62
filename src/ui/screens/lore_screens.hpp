// The books that are only looked things up in: the bestiary and the glossary.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

void show_bestiary(MapScreen& screen);
void show_glossary(MapScreen& screen);

} // namespace andon::ui
