// Dijkstra maps and A*, inside a window, with the step costs and the corner rule as parameters.
#pragma once

#include "base/grid.hpp"

#include <functional>
#include <limits>
#include <optional>
#include <span>

namespace andon {

inline constexpr int unreachable = -1;

/// What a search needs to know of one cell.
struct Footing {
    bool passable = false;
    bool has_corners = true; ///< No diagonal step may brush past it.
    std::uint16_t toll = 0;  ///< Added to the cost of entering.

    static constexpr Footing open(int toll = 0) {
        return {true, false, static_cast<std::uint16_t>(toll)};
    }
    static constexpr Footing wall() { return {}; }
};

enum class Diagonals { round_corners, cut_corners, none };

struct PathRules {
    Rect window;
    std::function<Footing(Pos)> footing; ///< Asked at most once for each cell.
    int straight_cost = 1;
    int diagonal_cost = 1;
    Diagonals diagonals = Diagonals::round_corners;
};

/// The cost from the nearest source to every cell, or `unreachable` if that is over `limit`.
Grid<int> distance_map(const PathRules& rules, std::span<const Pos> sources,
                       int limit = std::numeric_limits<int>::max());

/// The cells to step on, from the last to the first, so that the next step is at the back.
using Path = std::vector<Pos>;

/// The cheapest path. The goal itself need not be passable.
std::optional<Path> find_path(const PathRules& rules, Pos from, Pos to);

/// The cheapest path to the nearest passable cell that is wanted.
std::optional<Path> path_to_nearest(const PathRules& rules, Pos from,
                                    const std::function<bool(Pos)>& is_wanted);

} // namespace andon
