// A dense grid over any rectangle, so a window keeps the coordinates of the level it looks at.
#pragma once

#include "base/geometry.hpp"

#include <type_traits>
#include <vector>

namespace andon {

/// A bool that std::vector will not pack, so that a cell can be referred to.
enum Mark : std::uint8_t { unmarked, marked };

template <class Cell>
class Grid {
public:
    Grid() = default;
    explicit Grid(Rect area, const Cell& fill = {}) : area_(area), cells_(area.cells(), fill) {}

    Rect area() const { return area_; }
    bool contains(Pos pos) const { return area_.contains(pos); }
    Cell& operator[](Pos pos) { return cells_[index(pos)]; }
    const Cell& operator[](Pos pos) const { return cells_[index(pos)]; }
    /// The cell, or `outside` beyond the edge.
    Cell at(Pos pos, const Cell& outside = {}) const {
        return contains(pos) ? (*this)[pos] : outside;
    }
    void fill(Rect part, const Cell& value) {
        for (const Pos pos : part.clipped(area_)) {
            (*this)[pos] = value;
        }
    }
    bool operator==(const Grid&) const = default;

private:
    std::size_t index(Pos pos) const {
        return static_cast<std::size_t>((pos.y - area_.y) * area_.width + pos.x - area_.x);
    }

    Rect area_;
    std::vector<Cell> cells_;
};

} // namespace andon
