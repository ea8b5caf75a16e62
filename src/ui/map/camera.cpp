#include "ui/map/camera.hpp"

namespace andon::ui {

namespace {

/// How near the hero may come to an edge of the view before it jumps,
constexpr Pos hero_margin{13, 5};
/// and how near anything else that is being looked at.
constexpr Pos subject_margin{8, 4};

/// A Framing along one axis.
struct Axis {
    int level;
    int known_start;
    int known_size;
    int view;
    int hero;
    int foe;
    int margin;
};

int slack_of(const Axis& axis) {
    return std::max(1, axis.view / 2 - std::max(axis.margin, axis.view / 5));
}

int trail_hero(std::optional<int> anchor, const Axis& axis) {
    const int half = axis.view / 2;
    const int slack = slack_of(axis);
    const bool fits = axis.level <= axis.view;
    const auto shows_all_known = [&](int centre) {
        return axis.known_start >= centre - half &&
               axis.known_start + axis.known_size <= centre - half + axis.view;
    };
    if (anchor && magnitude(axis.hero - *anchor) <= slack && (!fits || shows_all_known(*anchor))) {
        return *anchor;
    }
    const bool little_known = axis.known_size * 3 < std::min(axis.view, axis.level) * 2;
    if (little_known && !(anchor && fits)) {
        return std::clamp(axis.known_start + axis.known_size / 2, axis.hero - slack / 2,
                          axis.hero + slack / 2);
    }
    if (fits) {
        return (axis.level - axis.view) / 2 + half;
    }
    return std::clamp(axis.hero, half, axis.level - axis.view + half);
}

int trail_along(std::optional<int> anchor, const Axis& axis) {
    const int centre = trail_hero(anchor, axis);
    if (const int foe = axis.foe - centre + axis.view / 2; foe >= 0 && foe < axis.view) {
        return centre;
    }
    return std::clamp((axis.hero + axis.foe) / 2, axis.hero - slack_of(axis),
                      axis.hero + slack_of(axis));
}

/// Along one axis: the first cell to show.
int first_shown(int level, int view, int clearance, int anchor, int subject) {
    const int last = level - view;
    const int jump = std::max(1, view / 3);
    clearance = std::min(clearance, jump);
    int first = anchor - view / 2;
    while (subject < first + clearance && first > 0) {
        first = std::max(0, first - jump);
    }
    while (subject >= first + view - clearance && first < last) {
        first = std::min(last, first + jump);
    }
    return first;
}

} // namespace

Pos trail(std::optional<Pos> anchor, const Framing& framing) {
    const auto& [level, known, view, hero, foe] = framing;
    return {trail_along(anchor ? std::optional{anchor->x} : std::nullopt,
                        {level.width, known.x, known.width, view.x, hero.x, foe.value_or(hero).x,
                         hero_margin.x}),
            trail_along(anchor ? std::optional{anchor->y} : std::nullopt,
                        {level.height, known.y, known.height, view.y, hero.y, foe.value_or(hero).y,
                         hero_margin.y})};
}

Camera::Camera(Rect level, Rect viewport, Pos anchor, Pos subject)
    : viewport_(viewport), corner_{first_shown(level.width, viewport.width, subject_margin.x,
                                               anchor.x, subject.x),
                                   first_shown(level.height, viewport.height, subject_margin.y,
                                               anchor.y, subject.y)} {}

} // namespace andon::ui
