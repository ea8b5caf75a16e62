#include "ui/map/camera.hpp"

namespace andon::ui {

namespace {

/// The view on an 80 x 24 terminal.
constexpr Pos usual_view{58, 20};
constexpr Pos margin{8, 4};
/// How far the hero may stray from the anchor before it jumps.
constexpr Pos slack{16, 5};

/// Along one axis: the first cell to show.
int first_shown(int level_size, int view_size, int usual_size, int clearance, int anchor,
                int subject) {
    if (level_size <= view_size) {
        return (level_size - view_size) / 2;
    }
    // A larger view spends half its extra room on jumping less often.
    const int grain = std::max(1, (view_size - usual_size) / 2);
    const int last = level_size - view_size;
    int first = std::clamp(anchor / grain * grain + grain / 2 - view_size / 2, 0, last);
    const int jump = std::max(1, view_size / 3);
    clearance = std::min(clearance, jump);
    while (subject < first + clearance && first > 0) {
        first -= jump;
    }
    while (subject >= first + view_size - clearance && first < last) {
        first += jump;
    }
    return std::clamp(first, 0, last);
}

} // namespace

Pos trail(Pos anchor, Pos hero) {
    if (magnitude(hero.x - anchor.x) > slack.x) {
        anchor.x = hero.x;
    }
    if (magnitude(hero.y - anchor.y) > slack.y) {
        anchor.y = hero.y;
    }
    return anchor;
}

Camera::Camera(Rect level, Rect viewport, Pos anchor, Pos subject)
    : viewport_(viewport), corner_{first_shown(level.width, viewport.width, usual_view.x, margin.x,
                                               anchor.x, subject.x),
                                   first_shown(level.height, viewport.height, usual_view.y,
                                               margin.y, anchor.y, subject.y)} {}

} // namespace andon::ui
