#include "base/sight.hpp"

#include "base/files.hpp"
#include "base/grid.hpp"
#include "base/rng.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

#include <sstream>

namespace andon::test {

namespace {

constexpr int boundless = 1000;

auto opacity(const Grid<Mark>& walls) {
    return [&walls](Pos pos) { return walls.at(pos, marked) == marked; };
}

Grid<Mark> seen_from(const Grid<Mark>& walls, Pos origin, int radius = boundless) {
    Grid<Mark> seen{walls.area()};
    cast_sight(origin, radius, opacity(walls),
               [&](Pos pos) { seen.fill(Rect::around(pos, 0), marked); });
    return seen;
}

Grid<Mark> read_grid(std::istream& in, Rect area, char mark) {
    Grid<Mark> grid{area};
    for (const Pos pos : area) {
        char glyph = 0;
        in >> glyph;
        grid[pos] = glyph == mark ? marked : unmarked;
    }
    return grid;
}

Grid<Mark> strewn_walls(int percent) {
    Rng rng{static_cast<std::uint64_t>(percent)};
    Grid<Mark> walls{{0, 0, 19, 14}};
    for (const Pos pos : walls.area()) {
        walls[pos] = rng.percent(percent) ? marked : unmarked;
    }
    return walls;
}

/// How many pairs of floor cells fail a test, which is also told whether one sees the other.
int pairs_failing(const Grid<Mark>& walls, const auto& holds) {
    int failures = 0;
    for (const Pos from : walls.area()) {
        const Grid<Mark> seen = seen_from(walls, from);
        for (const Pos to : walls.area()) {
            const bool floors = walls[from] == unmarked && walls[to] == unmarked;
            failures += floors && !holds(from, to, seen[to] == marked) ? 1 : 0;
        }
    }
    return failures;
}

} // namespace

TEST_CASE("sight matches every case from Albert Ford's implementation", "[base]") {
    const auto folder = reference_data("fov");
    if (!folder) {
        return;
    }
    std::istringstream in{read_file(*folder + "/symmetric_shadowcasting.txt", 1'000'000)};
    int cases = 0;
    std::string word;
    std::string name;
    Rect area;
    Pos origin;
    for (; in >> word >> name >> area.width >> area.height >> origin.x >> origin.y; ++cases) {
        const Grid<Mark> walls = read_grid(in, area, '#');
        INFO(name);
        CHECK(seen_from(walls, origin) == read_grid(in, area, '1'));
    }
    CHECK(cases == 64);
}

TEST_CASE("the test of one pair of cells agrees with the cast, from either end", "[base]") {
    const Grid<Mark> walls = strewn_walls(GENERATE(4, 10, 20, 35));
    CHECK(pairs_failing(walls, [&](Pos from, Pos to, bool seen) {
              return in_line_of_sight(from, to, opacity(walls)) == seen &&
                     in_line_of_sight(to, from, opacity(walls)) == seen;
          }) == 0);
}

TEST_CASE("the line to any cell in sight is clear and ends there", "[base]") {
    const Grid<Mark> walls = strewn_walls(15);
    CHECK(pairs_failing(walls, [&](Pos from, Pos to, bool seen) {
              const std::vector<Pos> line = line_between(from, to, opacity(walls));
              return from == to
                         ? line.empty()
                         : line.back() == to && std::ranges::none_of(line, opacity(walls)) == seen;
          }) == 0);
}

TEST_CASE("a radius trims sight to a disc and changes nothing inside it", "[base]") {
    const int radius = GENERATE(0, 1, 5);
    const Grid<Mark> walls = strewn_walls(10);
    const Pos origin = walls.area().centre();
    Grid<Mark> expected = seen_from(walls, origin);
    for (const Pos pos : walls.area()) {
        expected[pos] = within(origin, pos, radius) ? expected[pos] : unmarked;
    }
    CHECK(seen_from(walls, origin, radius) == expected);
}

} // namespace andon::test
