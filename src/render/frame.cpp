#include "render/frame.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <cwctype>

namespace andon::render {

namespace {

struct Shape {
    char32_t glyph;
    int width;
};

Shape shape_of(char32_t character) {
    if (character >= U' ' && character <= U'~') {
        return {character, 1};
    }
    // What the locale cannot show is sent as a narrow `?`, so it must be measured as one.
    if (!is_printable(character) || std::iswprint(static_cast<std::wint_t>(character)) == 0) {
        return {U'?', 1};
    }
    return {character, columns_of(character)};
}

} // namespace

int width_of(std::string_view text) {
    if (std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; })) {
        return static_cast<int>(text.size());
    }
    int width = 0;
    for (const char32_t character : decode_utf8(text)) {
        width += shape_of(character).width;
    }
    return width;
}

void Frame::put(Pos pos, char32_t glyph, Style style) {
    if (!cells_.contains(pos)) {
        return;
    }
    // Half of a wide character cannot be left standing.
    if (cells_[pos].glyph == 0 && pos.x > 0) {
        cells_[pos + Direction::west] = {};
    }
    if (cells_.at(pos + Direction::east).glyph == 0) {
        cells_[pos + Direction::east] = {};
    }
    // A blank's colour cannot be seen, and would only cost bytes.
    cells_[pos] = {glyph,
                   glyph == U' ' && !style.reverse ? Style{.background = style.background} : style};
}

void Frame::put_over(Pos pos, char32_t glyph, Style style) {
    if (!style.reverse && style.background == own_colour) {
        style.background = cells_.at(pos).style.background;
        style.colour = legible_on(style.background, style.colour);
    }
    put(pos, glyph, style);
}

int Frame::write(Pos pos, std::string_view text, Style style, int most_columns) {
    const int end = std::min(area().width, pos.x + most_columns);
    for (const char32_t character : decode_utf8(text)) {
        const Shape shape = shape_of(character);
        if (pos.x + shape.width > end) {
            break;
        }
        if (shape.width == 2 && cells_.contains(pos)) {
            put(pos + Direction::east, U' ');
            put(pos, shape.glyph, style);
            cells_[pos + Direction::east] = {0, style};
        } else if (shape.width == 1) {
            put(pos, shape.glyph, style);
        }
        pos.x += shape.width;
    }
    return pos.x;
}

void Frame::clear(Rect part) {
    for (const Pos pos : part) {
        put(pos, U' ');
    }
}

std::string Frame::row(int y) const {
    std::u32string text;
    for (const Pos pos : Rect{0, y, area().width, 1}) {
        text.append(cells_[pos].glyph != 0 ? 1 : 0, cells_[pos].glyph);
    }
    return encode_utf8(text);
}

} // namespace andon::render
