// Which part of the level is on the screen. It moves in jumps, since scrolling repaints every
// cell whether by one column or by twenty.
#pragma once

#include "base/geometry.hpp"

#include <optional>

namespace andon::ui {

/// What the picture is composed from.
struct Framing {
    Rect level;
    Rect known; ///< Holds every cell that the hero has seen.
    Pos view;   ///< Its size.
    Pos hero;
    std::optional<Pos> foe; ///< To be shown as well, if it can be.
};

/// The point on which to centre the view. It stays where it is until the hero nears an edge, and
/// then jumps along that axis only. While little is known of a level, that is kept in the middle.
Pos trail(std::optional<Pos> anchor, const Framing& framing);

class Camera {
public:
    Camera() = default;
    /// Centred on `anchor`, then moved as far as it must be to show `subject` well.
    Camera(Rect level, Rect viewport, Pos anchor, Pos subject);

    Rect viewport() const { return viewport_; }
    Pos to_screen(Pos cell) const { return cell - corner_ + viewport_.origin(); }
    Pos to_level(Pos screen) const { return screen - viewport_.origin() + corner_; }
    bool shows(Pos cell) const { return viewport_.contains(to_screen(cell)); }

private:
    Rect viewport_;
    Pos corner_;
};

} // namespace andon::ui
