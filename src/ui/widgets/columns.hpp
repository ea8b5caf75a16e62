// How the map and the side panel share the width of the screen.
#pragma once

namespace andon::ui {

constexpr int panel_columns(int screen_width) {
    return screen_width >= 110 ? 30 : 21;
}

/// All that is left, but for a gap.
constexpr int map_columns(int screen_width) {
    return screen_width - panel_columns(screen_width) - 1;
}

} // namespace andon::ui
