#include "base/paths.hpp"

#include <queue>

namespace andon {

namespace {

struct Node {
    int cost = unreachable;
    Footing footing;
    bool surveyed = false;
    bool settled = false;
    std::uint8_t entered_by = 0;
};

struct Candidate {
    /// The estimated total in the high half. The low half breaks every tie, so that the order
    /// does not depend on the library's heap.
    std::uint64_t rank;
    Pos pos;

    bool operator<(const Candidate& other) const { return rank > other.rank; }
};

/// Settles cells in order of cost plus the estimate to the goal, if there is a goal.
class Search {
public:
    explicit Search(const PathRules& rules, std::optional<Pos> goal = std::nullopt)
        : rules_(rules), goal_(goal), nodes_(rules.window) {}

    void start_at(Pos pos) {
        if (nodes_.contains(pos)) {
            offer(pos, 0, Direction::north);
        }
    }

    std::optional<Pos> settle_next() {
        while (!frontier_.empty()) {
            const Pos pos = frontier_.top().pos;
            frontier_.pop();
            if (!nodes_[pos].settled) {
                nodes_[pos].settled = true;
                return pos;
            }
        }
        return std::nullopt;
    }

    void expand(Pos pos) {
        const int cost_here = cost(pos);
        const std::size_t ways = rules_.diagonals == Diagonals::none ? 4 : 8;
        for (const Direction way : std::span{all_directions}.first(ways)) {
            const Pos next = pos + way;
            if (!nodes_.contains(next) || nodes_[next].settled) {
                continue;
            }
            const Footing entered = footing(next);
            if ((entered.passable || next == goal_) && !brushes_corner(pos, way)) {
                const int step = is_diagonal(way) ? rules_.diagonal_cost : rules_.straight_cost;
                offer(next, cost_here + step + entered.toll, way);
            }
        }
    }

    int cost(Pos pos) const { return nodes_[pos].cost; }

    Path path_to(Pos pos) const {
        Path path;
        for (; cost(pos) > 0; pos = pos + opposite(Direction{nodes_[pos].entered_by})) {
            path.push_back(pos);
        }
        return path;
    }

private:
    Footing footing(Pos pos) {
        Node& node = nodes_[pos];
        if (!node.surveyed) {
            node.footing = rules_.footing(pos);
            node.surveyed = true;
        }
        return node.footing;
    }

    bool brushes_corner(Pos pos, Direction way) {
        return is_diagonal(way) && rules_.diagonals == Diagonals::round_corners &&
               (footing(pos + turned(way, 1)).has_corners ||
                footing(pos + turned(way, -1)).has_corners);
    }

    int estimate(Pos pos) const {
        if (!goal_) {
            return 0;
        }
        const int longer = steps_between(pos, *goal_);
        const int shorter = std::min(magnitude(pos.x - goal_->x), magnitude(pos.y - goal_->y));
        const int straight = std::min(rules_.straight_cost, rules_.diagonal_cost);
        const int diagonal = std::min(rules_.diagonal_cost, 2 * rules_.straight_cost);
        return (longer - shorter) * straight + shorter * diagonal;
    }

    void offer(Pos pos, int total, Direction way) {
        Node& node = nodes_[pos];
        if (node.cost != unreachable && node.cost <= total) {
            return;
        }
        node.cost = total;
        node.entered_by = static_cast<std::uint8_t>(way);
        ++offers_;
        // A* does least work by following up its latest find; a flood looks best oldest first.
        const std::uint32_t tie = goal_ ? ~offers_ : offers_;
        frontier_.push({static_cast<std::uint64_t>(total + estimate(pos)) << 32U | tie, pos});
    }

    const PathRules& rules_;
    std::optional<Pos> goal_;
    Grid<Node> nodes_;
    std::priority_queue<Candidate> frontier_;
    std::uint32_t offers_ = 0;
};

template <class IsWanted>
std::optional<Path> search_until(Search search, Pos from, const IsWanted& is_wanted) {
    search.start_at(from);
    while (const auto pos = search.settle_next()) {
        if (is_wanted(*pos)) {
            return search.path_to(*pos);
        }
        search.expand(*pos);
    }
    return std::nullopt;
}

} // namespace

Grid<int> distance_map(const PathRules& rules, std::span<const Pos> sources, int limit) {
    Search search{rules};
    for (const Pos source : sources) {
        search.start_at(source);
    }
    Grid<int> distances{rules.window, unreachable};
    while (const auto pos = search.settle_next()) {
        if (search.cost(*pos) > limit) {
            break;
        }
        distances[*pos] = search.cost(*pos);
        search.expand(*pos);
    }
    return distances;
}

std::optional<Path> find_path(const PathRules& rules, Pos from, Pos to) {
    return search_until(Search{rules, to}, from, [&](Pos pos) { return pos == to; });
}

std::optional<Path> path_to_nearest(const PathRules& rules, Pos from,
                                    const std::function<bool(Pos)>& is_wanted) {
    return search_until(Search{rules}, from, is_wanted);
}

} // namespace andon
