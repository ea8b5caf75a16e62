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

Style over(Ink background, Style style) {
    if (!style.reverse && style.background == own_colour) {
        style.background = background;
        style.colour = legible_on(background, style.colour);
    }
    return style;
}

void add_mark(Cell* cell, char32_t mark) {
    if (cell == nullptr) {
        return;
    }
    if (auto* const free = std::ranges::find(cell->marks, U'\0'); free != cell->marks.end()) {
        *free = mark;
    }
}

} // namespace

std::u32string Cell::text() const {
    std::u32string all(glyph != 0 ? 1 : 0, glyph);
    return all.append(marks.begin(), std::ranges::find(marks, U'\0'));
}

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
    put(pos, glyph, over(cells_.at(pos).style.background, style));
}

int Frame::write(Pos pos, std::string_view text, Style style, int most_columns) {
    const int end = std::min(area().width, pos.x + most_columns);
    Cell* last = nullptr;
    Style shown = style;
    for (const char32_t character : decode_utf8(text)) {
        const Shape shape = shape_of(character);
        if (shape.width == 0) {
            add_mark(last, shape.glyph);
            continue;
        }
        if (pos.x + shape.width > end) {
            break;
        }
        if (cells_.contains(pos)) {
            if (const Ink under = cells_[pos].style.background; under != shown.background) {
                shown = over(under, style);
            }
            if (shape.width == 2) {
                put(pos + Direction::east, U' ');
            }
            put(pos, shape.glyph, shown);
            if (shape.width == 2) {
                cells_[pos + Direction::east] = {0, shown};
            }
            last = &cells_[pos];
        }
        pos.x += shape.width;
    }
    return pos.x;
}

void Frame::clear(Rect part, Ink background) {
    for (const Pos pos : part) {
        put(pos, U' ', {.background = background});
    }
}

std::string Frame::row(int y) const {
    std::u32string text;
    for (const Pos pos : Rect{0, y, area().width, 1}) {
        text += cells_[pos].text();
    }
    return encode_utf8(text);
}

} // namespace andon::render
