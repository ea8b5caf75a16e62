#include "base/paths.hpp"

#include <utility>

namespace andon {

namespace {

/// All zeroes to begin with, since clearing the window is much of the cost of a short search.
struct Node {
    int cost;
    std::uint16_t toll;
    bool surveyed : 1;
    bool passable : 1;
    bool has_corners : 1;
    bool reached : 1;
    bool settled : 1;
    std::uint8_t entered_by;
};

/// A priority queue for ranks that are small and seldom fall: it keeps a list for each.
class Frontier {
public:
    enum class Ties { oldest_first, newest_first };

    explicit Frontier(Ties ties) : ties_(ties) {
        constexpr std::size_t usual_size = 96;
        entries_.reserve(usual_size);
        lists_.reserve(usual_size);
    }

    void push(Pos pos, std::size_t rank) {
        if (rank >= lists_.size()) {
            lists_.resize(std::max(lists_.capacity(), 2 * rank));
        }
        List& list = lists_[rank];
        const auto added = static_cast<int>(entries_.size());
        if (list.first == none || ties_ == Ties::newest_first) {
            entries_.push_back({pos, list.first});
            list = {added, added};
        } else {
            entries_.push_back({pos, none});
            entries_[std::exchange(list.last, added)].next = added;
        }
        lowest_ = waiting_++ == 0 ? rank : std::min(lowest_, rank);
    }

    std::optional<Pos> pop() {
        if (waiting_ == 0) {
            return std::nullopt;
        }
        --waiting_;
        while (lists_[lowest_].first == none) {
            ++lowest_;
        }
        const Entry& entry = entries_[lists_[lowest_].first];
        lists_[lowest_].first = entry.next;
        return entry.pos;
    }

private:
    static constexpr int none = -1;

    struct Entry {
        Pos pos;
        int next;
    };
    struct List {
        int first = none;
        int last = none;
    };

    Ties ties_;
    std::vector<Entry> entries_;
    std::vector<List> lists_;
    std::size_t lowest_ = 0;
    int waiting_ = 0;
};

/// Settles cells in order of cost plus the estimate to the goal, if there is a goal.
class Search {
public:
    /// A* does least work by following up its latest find; a flood looks best oldest first.
    explicit Search(const PathRules& rules, std::optional<Pos> goal = std::nullopt)
        : rules_(rules), goal_(goal), nodes_(rules.window.cells()),
          frontier_(goal ? Frontier::Ties::newest_first : Frontier::Ties::oldest_first) {}

    void start_at(Pos pos) {
        if (rules_.window.contains(pos)) {
            offer(node_at(pos), pos, 0, Direction::north);
        }
    }

    std::optional<Pos> settle_next() {
        while (const std::optional<Pos> pos = frontier_.pop()) {
            if (Node& node = node_at(*pos); !node.settled) {
                node.settled = true;
                return pos;
            }
        }
        return std::nullopt;
    }

    void expand(Pos pos) {
        Node* const here = &node_at(pos);
        const bool at_the_edge = rules_.window.on_edge(pos);
        const auto beside = [&](Pos cell) -> Node& {
            return here[(cell.y - pos.y) * rules_.window.width + cell.x - pos.x];
        };
        const auto has_corners = [&](Pos side) -> bool {
            return rules_.diagonals == Diagonals::round_corners &&
                   surveyed(beside(side), side).has_corners;
        };
        const auto consider = [&](Direction way, int step) {
            const Pos next = pos + way;
            if ((at_the_edge && !rules_.window.contains(next)) || beside(next).settled) {
                return;
            }
            Node& node = surveyed(beside(next), next);
            const int total = here->cost + step + node.toll;
            if ((node.passable || next == goal_) && (!node.reached || total < node.cost) &&
                !cuts_corner(pos, way, has_corners)) {
                offer(node, next, total, way);
            }
        };
        each_of<0>(consider, rules_.straight_cost);
        if (rules_.diagonals != Diagonals::none) {
            each_of<straight_directions.size()>(consider, rules_.diagonal_cost);
        }
    }

    int cost(Pos pos) { return node_at(pos).cost; }

    Path path_to(Pos pos) {
        Path path;
        for (; cost(pos) > 0; pos = pos + opposite(Direction{node_at(pos).entered_by})) {
            path.push_back(pos);
        }
        return path;
    }

private:
    /// Four directions, written out so that the compiler works out the offsets of each.
    template <std::size_t First>
    [[gnu::flatten]] static void each_of(const auto& consider, int step) {
        consider(all_directions[First], step);
        consider(all_directions[First + 1], step);
        consider(all_directions[First + 2], step);
        consider(all_directions[First + 3], step);
    }

    Node& node_at(Pos pos) {
        return nodes_[(pos.y - rules_.window.y) * rules_.window.width + pos.x - rules_.window.x];
    }

    Node& surveyed(Node& node, Pos pos) const {
        if (!node.surveyed) {
            const Footing footing = rules_.footing(pos);
            node.toll = footing.toll;
            node.passable = footing.passable;
            node.has_corners = footing.has_corners;
            node.surveyed = true;
        }
        return node;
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

    void offer(Node& node, Pos pos, int total, Direction way) {
        node.cost = total;
        node.reached = true;
        node.entered_by = static_cast<std::uint8_t>(way);
        frontier_.push(pos, total + estimate(pos));
    }

    const PathRules& rules_;
    std::optional<Pos> goal_;
    std::vector<Node> nodes_;
    Frontier frontier_;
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
