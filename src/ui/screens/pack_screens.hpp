// Choosing things from the pack or the ground, and what to do with them.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

void show_inventory(MapScreen& screen);
void pick_up(MapScreen& screen);
void use_item(MapScreen& screen);
void drop_item(MapScreen& screen);
/// With a target, nothing is asked but what to throw.
void throw_item(MapScreen& screen, std::optional<Pos> target = std::nullopt);
/// Looses the readied missile at the nearest foe that it can reach.
void fire(MapScreen& screen);
void ready_missile(MapScreen& screen);
void set_down_light(MapScreen& screen);

} // namespace andon::ui
