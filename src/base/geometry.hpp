// Cells, compass directions and rectangles. Y grows downwards.
#pragma once

#include "base/enums.hpp"

#include <algorithm>
#include <compare>

namespace andon {

struct Pos {
    int x = 0;
    int y = 0;

    bool operator==(const Pos&) const = default;
    /// Reading order, so that sorted containers can be scanned row by row.
    constexpr std::strong_ordering operator<=>(const Pos& other) const {
        return y != other.y ? y <=> other.y : x <=> other.x;
    }
    constexpr Pos operator+(Pos other) const { return {x + other.x, y + other.y}; }
    constexpr Pos operator-(Pos other) const { return {x - other.x, y - other.y}; }
    constexpr Pos operator*(int factor) const { return {x * factor, y * factor}; }

    void flatten(auto& archive) { archive& x& y; }
};

enum class Direction { north, north_east, east, south_east, south, south_west, west, north_west };
constexpr auto names_of(Direction /*tag*/) {
    return names("north", "north-east", "east", "south-east", "south", "south-west", "west",
                 "north-west");
}

inline constexpr std::array straight_directions{Direction::north, Direction::east, Direction::south,
                                                Direction::west};
/// Straight ones first: where steps tie, the straight one looks more natural.
inline constexpr std::array all_directions{
    Direction::north,      Direction::east,       Direction::south,      Direction::west,
    Direction::north_east, Direction::south_east, Direction::south_west, Direction::north_west};

inline constexpr std::array<Pos, 8> direction_offsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr Pos offset(Direction way) {
    return direction_offsets[static_cast<std::size_t>(way)];
}

constexpr Pos operator+(Pos pos, Direction way) {
    return pos + offset(way);
}

constexpr bool is_diagonal(Direction way) {
    return static_cast<int>(way) % 2 == 1;
}

/// Turns clockwise by eighths of a circle.
constexpr Direction turned(Direction way, int eighths) {
    return static_cast<Direction>((static_cast<int>(way) + eighths % 8 + 8) % 8);
}

constexpr Direction opposite(Direction way) {
    return turned(way, 4);
}

constexpr int magnitude(int value) {
    return value < 0 ? -value : value;
}

constexpr int sign(int value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// Whether a step, or a blow, would brush past a corner. `has_corners` is asked about the two cells
/// that a diagonal passes between.
constexpr bool cuts_corner(Pos from, Direction way, auto has_corners) {
    return is_diagonal(way) &&
           (has_corners(from + turned(way, 1)) || has_corners(from + turned(way, -1)));
}

/// The number of king's moves between two cells.
constexpr int steps_between(Pos a, Pos b) {
    return std::max(magnitude(a.x - b.x), magnitude(a.y - b.y));
}

constexpr int squared_distance(Pos a, Pos b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// Whether the straight-line distance, rounded to the nearest cell, is at most `radius`.
constexpr bool within(Pos a, Pos b, int radius) {
    return radius >= 0 && squared_distance(a, b) <= radius * radius + radius;
}

/// The straight-line distance, rounded to the nearest cell.
constexpr int distance(Pos a, Pos b) {
    int radius = steps_between(a, b);
    while (!within(a, b, radius)) {
        ++radius;
    }
    return radius;
}

/// The compass direction nearest to the line from one cell to another.
constexpr Direction direction_towards(Pos from, Pos to) {
    const Pos delta = to - from;
    const Pos step{magnitude(delta.x) * 2 > magnitude(delta.y) ? sign(delta.x) : 0,
                   magnitude(delta.y) * 2 > magnitude(delta.x) ? sign(delta.y) : 0};
    for (const Direction way : all_directions) {
        if (offset(way) == step) {
            return way;
        }
    }
    return Direction::south;
}

/// A range of cells, in reading order.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr Rect around(Pos centre, int radius) {
        return {centre.x - radius, centre.y - radius, 2 * radius + 1, 2 * radius + 1};
    }
    static constexpr Rect spanning(Pos a, Pos b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), magnitude(a.x - b.x) + 1,
                magnitude(a.y - b.y) + 1};
    }

    bool operator==(const Rect&) const = default;
    constexpr Pos origin() const { return {x, y}; }
    constexpr Pos centre() const { return {x + width / 2, y + height / 2}; }
    constexpr int right() const { return x + width - 1; }
    constexpr int bottom() const { return y + height - 1; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr int cells() const { return empty() ? 0 : width * height; }
    constexpr bool contains(Pos pos) const {
        return pos.x >= x && pos.y >= y && pos.x < x + width && pos.y < y + height;
    }
    constexpr bool on_edge(Pos pos) const { return contains(pos) && !grown(-1).contains(pos); }
    constexpr Rect grown(int margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
    constexpr Rect clipped(Rect limit) const {
        const Pos first{std::max(x, limit.x), std::max(y, limit.y)};
        return {first.x, first.y, std::max(0, std::min(right(), limit.right()) - first.x + 1),
                std::max(0, std::min(bottom(), limit.bottom()) - first.y + 1)};
    }
    constexpr Rect including(Pos pos) const {
        return spanning({std::min(x, pos.x), std::min(y, pos.y)},
                        {std::max(right(), pos.x), std::max(bottom(), pos.y)});
    }
    constexpr bool overlaps(Rect other) const { return !clipped(other).empty(); }
    constexpr Pos nearest_to(Pos pos) const {
        return {std::clamp(pos.x, x, right()), std::clamp(pos.y, y, bottom())};
    }
    /// The band of this depth along one side. A diagonal side gives a corner.
    constexpr Rect strip(Direction side, int depth) const {
        const Pos way = offset(side);
        return Rect{way.x > 0 ? x + width - depth : x, way.y > 0 ? y + height - depth : y,
                    way.x != 0 ? depth : width, way.y != 0 ? depth : height}
            .clipped(*this);
    }
    /// What `strip` leaves.
    constexpr Rect without_strip(Direction side, int depth) const {
        const Pos way = offset(side);
        return {way.x < 0 ? x + depth : x, way.y < 0 ? y + depth : y,
                way.x != 0 ? width - depth : width, way.y != 0 ? height - depth : height};
    }

    struct Iterator {
        Pos pos;
        int left;
        int past_right;

        constexpr Pos operator*() const { return pos; }
        constexpr Iterator& operator++() {
            if (++pos.x == past_right) {
                pos = {left, pos.y + 1};
            }
            return *this;
        }
        constexpr bool operator!=(const Iterator& other) const { return pos.y != other.pos.y; }
    };
    constexpr Iterator begin() const { return {origin(), x, x + width}; }
    constexpr Iterator end() const { return {{x, empty() ? y : y + height}, x, x + width}; }

    void flatten(auto& archive) { archive& x& y& width& height; }
};

} // namespace andon
