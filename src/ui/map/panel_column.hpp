// The lines and the colours that the side panel is written in.
#pragma once

#include "ui/widgets/layout.hpp"
#include "view/knowledge.hpp"

namespace andon::ui {

/// Writes down the panel, and drops whatever does not fit.
class PanelColumn {
public:
    PanelColumn(Frame& frame, Rect area) : frame_(frame), area_(area), y_(area.y) {}

    int width() const { return area_.width; }
    int rows_left() const { return area_.bottom() - y_ + 1; }

    /// The right-hand text keeps its room; the left is cut short if need be.
    void line(const Line& left, const Line& right = {}, int indent = 0);
    /// As `line`, but what is too long for one runs on to a second.
    void long_line(const Line& left, const Line& right = {});
    void entry(char32_t glyph, Style glyph_style, const Line& left, const Line& right = {});
    /// Lays a bar behind the last line. Anything above nothing shows, and anything short of all.
    void underlay(const Theme& theme, int value, int most, Colour colour, int indent = 0);

private:
    Frame& frame_;
    Rect area_;
    int y_;
};

Colour health_colour(int percent);
Colour light_colour(view::Brightness light);
Colour awareness_colour(view::Awareness awareness);

} // namespace andon::ui
