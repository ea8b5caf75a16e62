// A whole level, shrunk only as far as it must be to fit a part of the screen.
#pragma once

#include "ui/widgets/console.hpp"
#include "view/knowledge.hpp"

namespace andon::ui {

class Miniature {
public:
    Miniature() = default;
    /// Of the cells in `shown`, in the middle of `room`.
    Miniature(const view::Knowledge& knowledge, Rect shown, Rect room);

    /// How many cells of the level go to one of the screen, across and down.
    static Pos scale_for(Rect shown, Rect room);

    Rect area() const { return pictured_.area(); }
    Pos to_screen(Pos cell) const;
    /// The cell that is pictured there.
    Pos to_level(Pos screen) const { return pictured_[screen]; }

    void draw(Frame& frame, const Theme& theme, const view::Knowledge& knowledge) const;

private:
    Rect shown_;
    Pos scale_{1, 1};
    Grid<Pos> pictured_;
};

} // namespace andon::ui
