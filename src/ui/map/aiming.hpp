// Pointing at things on the map: a direction, a cell, or a target.
#pragma once

#include "ui/map/map_screen.hpp"

namespace andon::ui {

/// The cell under the mouse, if it was clicked on the map.
std::optional<Pos> clicked_cell(const MapScreen& screen, Key pressed);

std::optional<Direction> ask_direction(MapScreen& screen, const std::string& question);

/// What would come of aiming at a cell.
using AimPreview = std::function<view::Trajectory(Pos)>;

struct CellQuestion {
    std::string action; ///< What Enter does: "travels".
    Pos start;
    AimPreview aim;           ///< If given, the path and the odds are shown.
    std::vector<Pos> targets; ///< What Tab goes through, when aiming.
};

/// Tab goes through the creatures in view, then the things and exits that are known.
std::optional<Pos> ask_cell(MapScreen& screen, const CellQuestion& question);
/// Starts on the nearest fit target that can be hit; Tab goes through the others. Foes are always
/// fit, and so are flames or dark lamps, if `burst` would put out or light them.
std::optional<Pos> ask_target(MapScreen& screen, const std::string& action, const AimPreview& aim,
                              const content::Effects& burst);

/// Moves the view with the direction keys, until Esc.
void pan_view(MapScreen& screen);

} // namespace andon::ui
