#include "ui/map/panel_column.hpp"

#include "base/text.hpp"

namespace andon::ui {

using render::width_of;

void PanelColumn::line(const Line& left, const Line& right, int indent) {
    if (rows_left() > 0) {
        const int right_width = width_of(right.text);
        frame_.write({area_.x + indent, y_},
                     shortened(left.text, width() - indent - right_width - sign(right_width)),
                     left.style);
        frame_.write({area_.right() + 1 - right_width, y_}, right.text, right.style);
    }
    ++y_;
}

void PanelColumn::long_line(const Line& left, const Line& right) {
    const int room = width() - width_of(right.text) - sign(width_of(right.text));
    const std::vector<std::string> lines = wrap(left.text, room);
    if (lines.size() < 2) {
        line(left, right);
        return;
    }
    line({lines.front(), left.style}, right);
    line({std::string{trimmed(std::string_view{left.text}.substr(lines.front().size()))},
          left.style},
         {}, 1);
}

void PanelColumn::entry(char32_t glyph, Style glyph_style, const Line& left, const Line& right) {
    if (rows_left() > 0) {
        frame_.put({area_.x, y_}, glyph, glyph_style);
    }
    line(left, right, 2);
}

void PanelColumn::underlay(const Theme& theme, int value, int most, Colour colour, int indent) {
    constexpr int full_strength = 48;
    constexpr int empty_strength = 14;
    const Rect row = Rect{area_.x + indent, y_ - 1, width() - indent, 1}.clipped(area_);
    const int filled = value <= 0 ? 0 : std::max(1, row.width * value / std::max(value, most));
    const render::Ink full = theme.tint(colour, full_strength);
    const render::Ink empty = theme.tint(colour, empty_strength);
    for (const Pos pos : row) {
        render::Cell cell = frame_[pos];
        cell.style.background = pos.x - row.x < filled ? full : empty;
        if (cell.glyph != U' ') {
            cell.style.colour = render::legible_on(cell.style.background, cell.style.colour);
        }
        frame_.put(pos, cell.glyph, cell.style);
    }
}

Colour health_colour(int percent) {
    if (percent < 30) {
        return Colour::red;
    }
    return percent < 65 ? Colour::yellow : Colour::green;
}

Colour light_colour(view::Brightness light) {
    constexpr std::array colours{Colour::blue, Colour::tan, Colour::yellow};
    return colours[static_cast<std::size_t>(light)];
}

Colour awareness_colour(view::Awareness awareness) {
    constexpr std::array colours{Colour::blue, Colour::grey, Colour::yellow, Colour::orange,
                                 Colour::red};
    return colours[static_cast<std::size_t>(awareness)];
}

} // namespace andon::ui
