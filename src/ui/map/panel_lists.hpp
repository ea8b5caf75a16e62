// The lower part of the side panel: who and what is in view.
#pragma once

#include "ui/map/panel_column.hpp"
#include "view/queries.hpp"

namespace andon::ui {

/// Foes and witnesses first. False if there was not room for them all. A spectator is
/// told only what a recording holds: not the beam, nor what a foe needs or is about to set off.
bool draw_creature_list(PanelColumn& column, const Theme& theme, const view::Queries& queries,
                        bool is_spectator);
/// One of each kind, as many of the nearest as there is room for.
void draw_thing_list(PanelColumn& column, const Theme& theme, const view::Knowledge& knowledge);

} // namespace andon::ui
