// Routes over what the hero remembers.
#pragma once

#include "base/paths.hpp"
#include "view/queries.hpp"

namespace andon::pilot {

using view::Knowledge;

/// By ground that is known, if that will serve. Else ground never seen is taken to be open, so the
/// route may have to be mended on the way.
std::optional<Path> route_to(const Knowledge& knowledge, Pos goal);
/// The straightest way, known or not, whoever else is about.
std::optional<Path> route_to_attack(const Knowledge& knowledge, Pos foe);
/// Over known ground only.
std::optional<Path> route_to_nearest(const Knowledge& knowledge,
                                     const std::function<bool(Pos)>& is_wanted);
/// When there is no route: the harmful ground that is to blame, or null.
const content::TerrainDef* hazard_barring(const Knowledge& knowledge,
                                          const std::function<bool(Pos)>& is_wanted);

/// To the side of the nearest hallowed lamp that is lit, or could be. Never across the province.
std::optional<Path> route_to_rest(const Knowledge& knowledge);
bool can_step(const Knowledge& knowledge, Direction way);
bool cuts_known_corner(const Knowledge& knowledge, Pos from, Direction way);
bool borders_unexplored(const Knowledge& knowledge, Pos pos);

/// The way out of this level that leads towards another, if the hero knows it.
std::optional<Pos> exit_towards(const Knowledge& knowledge, view::LevelKey destination);
/// The nearest known way up, or down.
std::optional<Pos> nearest_exit(const Knowledge& knowledge, bool down);
/// The same, or on a drawn map, whose stairs lead to no level, the nearest stairs.
std::optional<Pos> nearest_stairs(const Knowledge& knowledge, bool down);
bool leads_down(const Knowledge& knowledge, view::LevelKey to);

} // namespace andon::pilot
