// The line below the map: where the hero is, the time, and the keys for help.
#pragma once

#include "ui/widgets/console.hpp"
#include "view/knowledge.hpp"

namespace andon::ui {

void draw_status_line(Frame& frame, const Console& console, int y, const view::Knowledge& knowledge,
                      bool with_hints);

} // namespace andon::ui
