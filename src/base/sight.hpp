// Symmetric shadowcasting, by Albert Ford's definition, and the same test for one pair of cells.
// If A sees the floor at B, then B sees A.
#pragma once

#include "base/geometry.hpp"

#include <vector>

namespace andon {

namespace shadowcasting {

struct Slope {
    int rise;
    int run;
};

constexpr int floor_divide(int dividend, int divisor) {
    return dividend / divisor - static_cast<int>(dividend % divisor < 0);
}

template <class IsOpaque, class Reveal>
struct Quadrant {
    Pos origin;
    Pos forward;
    Pos across;
    int radius;
    IsOpaque& is_opaque;
    Reveal& reveal;

    void scan(int depth, Slope start, Slope end) const {
        for (bool open = true; open && depth <= radius; ++depth) {
            const int first = floor_divide(2 * depth * start.rise + start.run, 2 * start.run);
            const int last = -floor_divide(end.run - 2 * depth * end.rise, 2 * end.run);
            open = false;
            for (int column = first; column <= last; ++column) {
                const Pos pos = origin + forward * depth + across * column;
                const bool wall = is_opaque(pos);
                const bool centre_in_view = column * start.run >= depth * start.rise &&
                                            column * end.run <= depth * end.rise;
                if ((wall || centre_in_view) && within(origin, pos, radius)) {
                    reveal(pos);
                }
                const Slope edge{2 * column - 1, 2 * depth};
                if (wall && open) {
                    scan(depth + 1, start, edge);
                } else if (!wall && !open && column > first) {
                    start = edge;
                }
                open = !wall;
            }
        }
    }
};

/// The cell `step` steps along a line. Where the line runs exactly between two cells, `lean`
/// (0 or 1) chooses one.
constexpr Pos along_line(Pos from, Pos to, int step, int lean) {
    const int length = steps_between(from, to);
    const auto part = [&](int whole) {
        return floor_divide(2 * whole * step + length - lean, 2 * length);
    };
    return from + Pos{part(to.x - from.x), part(to.y - from.y)};
}

template <class IsOpaque>
bool is_clear(Pos from, Pos to, int lean, IsOpaque& is_opaque) {
    for (int step = 1; step < steps_between(from, to); ++step) {
        if (is_opaque(along_line(from, to, step, lean))) {
            return false;
        }
    }
    return true;
}

} // namespace shadowcasting

/// Reveals every cell in sight. Cells on the diagonals may be revealed twice.
template <class IsOpaque, class Reveal>
void cast_sight(Pos origin, int radius, IsOpaque is_opaque, Reveal reveal) {
    reveal(origin);
    for (const Direction way : straight_directions) {
        const shadowcasting::Quadrant<IsOpaque, Reveal> quadrant{
            origin, offset(way), offset(turned(way, 2)), radius, is_opaque, reveal};
        quadrant.scan(1, {-1, 1}, {1, 1});
    }
}

/// Whether `cast_sight` from one cell would reveal a floor at the other.
template <class IsOpaque>
bool in_line_of_sight(Pos from, Pos to, IsOpaque is_opaque) {
    return shadowcasting::is_clear(from, to, 0, is_opaque) ||
           shadowcasting::is_clear(from, to, 1, is_opaque);
}

/// The cells after `from` up to and including `to`, by a clear line if there is one.
template <class IsBlocked>
std::vector<Pos> line_between(Pos from, Pos to, IsBlocked is_blocked) {
    const int lean = shadowcasting::is_clear(from, to, 0, is_blocked) ? 0 : 1;
    std::vector<Pos> cells;
    for (int step = 1; step <= steps_between(from, to); ++step) {
        cells.push_back(shadowcasting::along_line(from, to, step, lean));
    }
    return cells;
}

} // namespace andon
