// Which part of the level is on the screen. It moves in jumps, since scrolling repaints every
// cell whether by one column or by twenty. It keeps nothing from frame to frame, so a game looks
// the same when it is resumed, replayed or watched.
#pragma once

#include "base/geometry.hpp"

namespace andon::ui {

class Camera {
public:
    Camera() = default;
    /// Near enough centred on `vantage`, then moved as far as it must be to show `subject` well.
    Camera(Rect level, Rect viewport, Pos vantage, Pos subject);

    Rect viewport() const { return viewport_; }
    Pos to_screen(Pos cell) const { return cell - corner_ + viewport_.origin(); }
    Pos to_level(Pos screen) const { return screen - viewport_.origin() + corner_; }
    bool shows(Pos cell) const { return viewport_.contains(to_screen(cell)); }

private:
    Rect viewport_;
    Pos corner_;
};

} // namespace andon::ui
