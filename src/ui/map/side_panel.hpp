// The panel beside the map: the hero, the light, and what is in view.
#pragma once

#include "ui/widgets/layout.hpp"
#include "view/queries.hpp"

namespace andon::ui {

/// `missile` is the one readied, if any.
/// `ambushed`: something out of sight has lately attacked the hero.
void draw_side_panel(Frame& frame, const Console& console, Rect area, const view::Queries& queries,
                     const view::CarriedItem* missile, bool ambushed, bool is_spectator);

} // namespace andon::ui
