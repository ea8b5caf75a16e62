// One whole screen of cells. The interface draws a fresh one each time; a renderer sends what
// changed.
#pragma once

#include "base/grid.hpp"
#include "render/colour.hpp"

#include <array>
#include <string>

namespace andon::render {

struct Style {
    Ink colour = own_colour;
    bool bold = false;
    bool faint = false;
    bool reverse = false;
    bool underline = false;
    Ink background = own_colour;

    bool operator==(const Style&) const = default;
};

struct Cell {
    char32_t glyph = U' '; ///< Zero for the right half of a wide character.
    Style style;
    std::array<char32_t, 3> marks{}; ///< Accents that combine with the glyph, and then zeros.

    bool operator==(const Cell& other) const {
        // Nearly every cell has no mark, and comparing them all would be a call of memcmp.
        return glyph == other.glyph && style == other.style && marks[0] == other.marks[0] &&
               (marks[0] == 0 || marks == other.marks);
    }
    /// The glyph and its marks.
    std::u32string text() const;
};

/// Columns on the screen. Whatever the locale cannot show counts as the `?` that replaces it.
int width_of(std::string_view text);

class Frame {
public:
    Frame() = default;
    explicit Frame(Pos size) : cells_(Rect{0, 0, size.x, size.y}) {}

    Rect area() const { return cells_.area(); }
    const Cell& operator[](Pos pos) const { return cells_[pos]; }
    /// Drawing off the frame does nothing.
    void put(Pos pos, char32_t glyph, Style style = {});
    /// Exactly as it is, whatever its neighbours.
    void set(Pos pos, const Cell& cell) { cells_[pos] = cell; }
    /// Keeps the cell's background, and stands out from it.
    void put_over(Pos pos, char32_t glyph, Style style);
    /// As `put_over`. Stops at `most_columns`, and returns the column after the last one written.
    int write(Pos pos, std::string_view text, Style style = {}, int most_columns = 10'000);
    void clear(Rect part, Ink background = own_colour);

    std::string row(int y) const;

    Pos cursor;

private:
    Grid<Cell> cells_;
};

} // namespace andon::render
