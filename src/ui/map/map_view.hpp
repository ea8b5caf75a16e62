// Draws the level as the hero knows it.
#pragma once

#include "ui/map/camera.hpp"
#include "ui/widgets/console.hpp"
#include "view/knowledge.hpp"

namespace andon::ui {

/// `watched` holds the cells to mark as seen by foes.
void draw_map(Frame& frame, const Theme& theme, const Camera& camera,
              const view::Knowledge& knowledge, std::span<const Pos> watched);

/// Whether walking into this cell does something other than step or strike.
bool has_default_action(const view::Knowledge& knowledge, Pos pos);
/// Underlines the cells in an area that have one.
void mark_default_actions(Frame& frame, const Camera& camera, const view::Knowledge& knowledge,
                          Rect area);

Style style_of(const Theme& theme, const view::Knowledge& knowledge,
               const view::SeenCreature& creature);

} // namespace andon::ui
