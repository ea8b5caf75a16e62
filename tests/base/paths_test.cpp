#include "base/paths.hpp"

#include "base/files.hpp"
#include "base/rng.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

#include <cmath>
#include <sstream>

namespace andon::test {

namespace {

/// `.` is open, a digit is open at that toll, `o` is solid but round, and the rest is wall.
PathRules rules_for(const std::string& drawing) {
    std::istringstream in{drawing};
    std::vector<std::string> rows;
    for (std::string row; in >> row;) {
        rows.push_back(row);
    }
    return {{0, 0, static_cast<int>(rows[0].size()), static_cast<int>(rows.size())},
            [rows](Pos pos) {
                const char glyph = rows[pos.y][pos.x];
                if (glyph >= '1' && glyph <= '9') {
                    return Footing::open(glyph - '0');
                }
                return glyph == '.' ? Footing::open() : Footing{false, glyph != 'o'};
            }};
}

int cost_of(const PathRules& rules, Pos from, const Path& path) {
    int cost = 0;
    for (auto next = path.rbegin(); next != path.rend(); from = *next++) {
        if (steps_between(from, *next) != 1 || !rules.footing(*next).passable) {
            return unreachable;
        }
        cost += (squared_distance(from, *next) == 2 ? rules.diagonal_cost : rules.straight_cost) +
                rules.footing(*next).toll;
    }
    return cost;
}

int distance_to(const PathRules& rules, Pos from, Pos to) {
    return distance_map(rules, {&from, 1})[to];
}

/// Checks every `stride`th problem of one map, and returns how many there are.
int check_benchmark(const std::string& map_path, int stride) {
    constexpr std::size_t limit = 1'000'000;
    const std::string map = read_file(map_path, limit);
    PathRules rules = rules_for(map.substr(map.find("\nmap") + 4));
    rules.straight_cost = 408;
    rules.diagonal_cost = 577;
    std::istringstream in{read_file(map_path + ".scen", limit)};
    std::string skip;
    std::getline(in, skip);
    int count = 0;
    Pos from;
    Pos to;
    for (double length = 0;
         in >> skip >> skip >> skip >> skip >> from.x >> from.y >> to.x >> to.y >> length;
         ++count) {
        if (count % stride == 0) {
            CAPTURE(map_path, count);
            const int cost = cost_of(rules, from, find_path(rules, from, to).value());
            CHECK(std::abs(cost / 408.0 - length) <= 0.01);
            if (count % (stride * 20) == 0) {
                CHECK(distance_to(rules, from, to) == cost);
            }
        }
    }
    return count;
}

} // namespace

TEST_CASE("paths have the optimal lengths of the Moving AI benchmarks", "[base]") {
    if (const auto folder = reference_data("movingai")) {
        CHECK(check_benchmark(*folder + "/arena.map", 1) == 160);
        CHECK(check_benchmark(*folder + "/den312d.map", 1) == 320);
        CHECK(check_benchmark(*folder + "/8room_000.map", 100) == 1940);
    }
}

// Too slow for every run: `make check TESTS='[exhaustive]'`.
TEST_CASE("every path on the largest Moving AI map has the optimal length", "[.exhaustive]") {
    if (const auto folder = reference_data("movingai")) {
        CHECK(check_benchmark(*folder + "/8room_000.map", 1) == 1940);
    }
}

TEST_CASE("the corner rule is a parameter", "[base]") {
    PathRules rules = rules_for(R"(
        .#.
        ...
        ...)");
    CHECK(distance_to(rules, {0, 0}, {2, 0}) == 4);
    CHECK(distance_to(rules, {0, 1}, {1, 2}) == 1);
    rules.diagonals = Diagonals::cut_corners;
    CHECK(distance_to(rules, {0, 0}, {2, 0}) == 2);
    rules.diagonals = Diagonals::none;
    CHECK(distance_to(rules, {0, 1}, {1, 2}) == 2);
}

TEST_CASE("a round obstacle has no corner to go round", "[base]") {
    CHECK(distance_to(rules_for(".o. ..."), {0, 0}, {2, 0}) == 2);
}

TEST_CASE("a path goes round a toll only when that is cheaper", "[base]") {
    CHECK(find_path(rules_for(".9. .#. ..."), {0, 0}, {2, 0}).value().size() == 6);
    CHECK(find_path(rules_for(".3. .#. ..."), {0, 0}, {2, 0}) == Path{{2, 0}, {1, 0}});
}

TEST_CASE("a path may end in a wall but never passes through one", "[base]") {
    const PathRules rules = rules_for("..#.");
    CHECK(find_path(rules, {0, 0}, {2, 0}) == Path{{2, 0}, {1, 0}});
    CHECK(find_path(rules, {0, 0}, {0, 0}) == Path{});
    CHECK_FALSE(find_path(rules, {0, 0}, {3, 0}));
    CHECK_FALSE(find_path(rules, {0, 0}, {-1, 0}));
    CHECK_FALSE(find_path(rules, {-1, 0}, {0, 0}));
}

TEST_CASE("a distance map measures from the nearest source, up to its limit", "[base]") {
    const std::array<Pos, 2> sources{{{0, 0}, {7, 0}}};
    const Grid<int> map = distance_map(rules_for("........"), sources, 2);
    std::vector<int> row;
    for (const Pos pos : map.area()) {
        row.push_back(map[pos]);
    }
    CHECK(row == std::vector{0, 1, 2, unreachable, unreachable, 2, 1, 0});
}

TEST_CASE("the nearest wanted cell is the nearest on foot", "[base]") {
    const PathRules rules = rules_for(R"(
        ....#.
        ###.#.
        ###...)");
    const auto path = path_to_nearest(rules, {3, 0}, [](Pos pos) {
        return pos == Pos{5, 0} || pos == Pos{0, 0};
    });
    CHECK(path.value().front() == Pos{0, 0});
}

TEST_CASE("A* finds the cost that Dijkstra does, whatever the step costs", "[base]") {
    Rng rng{5};
    for (int trial = 0; trial < 200; ++trial) {
        std::string drawing;
        for (const Pos pos : Rect{0, 0, 9, 9}) {
            drawing += pos.x == pos.y ? '.' : rng.pick(std::string_view{"......##o25"});
            drawing += pos.x == 8 ? " " : "";
        }
        PathRules rules = rules_for(drawing);
        rules.straight_cost = rng.between(1, 5);
        rules.diagonal_cost = rng.between(1, 12);
        rules.diagonals = static_cast<Diagonals>(trial % 3);
        const auto path = find_path(rules, {0, 0}, {8, 8});
        CAPTURE(trial, drawing);
        CHECK((path ? cost_of(rules, {0, 0}, *path) : unreachable) ==
              distance_to(rules, {0, 0}, {8, 8}));
    }
}

} // namespace andon::test
