#include "base/geometry.hpp"

#include "support/catch.hpp"

#include <vector>

namespace andon::test {

namespace {

std::vector<Pos> cells_of(Rect area) {
    std::vector<Pos> cells;
    for (const Pos pos : area) {
        cells.push_back(pos);
    }
    return cells;
}

} // namespace

TEST_CASE("a rectangle yields its cells in reading order, and an empty one yields none", "[base]") {
    CHECK(cells_of({-1, 5, 2, 2}) == std::vector<Pos>{{-1, 5}, {0, 5}, {-1, 6}, {0, 6}});
    CHECK(cells_of({0, 0, 0, 3}).empty());
    CHECK(cells_of(Rect{0, 0, 2, 2}.grown(-3)).empty());
    CHECK(cells_of(Rect{0, 0, 2, 2}.clipped({5, 0, 2, 2})).empty());
}

TEST_CASE("a strip and what it leaves share out a rectangle", "[base]") {
    const Rect whole{3, 4, 10, 6};
    CHECK(whole.strip(Direction::east, 3) == Rect{10, 4, 3, 6});
    CHECK(whole.strip(Direction::south_west, 2) == Rect{3, 8, 2, 2});
    for (const Direction side : straight_directions) {
        for (const int depth : {1, 5, 20}) {
            const Rect strip = whole.strip(side, depth);
            const Rect rest = whole.without_strip(side, depth);
            CHECK(strip.cells() + rest.cells() == whole.cells());
            CHECK_FALSE(strip.overlaps(rest));
        }
    }
}

TEST_CASE("directions turn both ways and can be found from a line", "[base]") {
    CHECK(turned(Direction::north, -1) == Direction::north_west);
    CHECK(direction_towards({0, 0}, {9, 2}) == Direction::east);
    for (const Direction way : all_directions) {
        CHECK(offset(way) + opposite(way) == Pos{});
        CHECK(direction_towards({}, offset(way) * 7) == way);
    }
}

TEST_CASE("distance is rounded to the nearest cell", "[base]") {
    CHECK(distance({0, 0}, {1, 1}) == 1);
    CHECK(distance({0, 0}, {2, 2}) == 3);
    CHECK(distance({0, 0}, {-3, 4}) == 5);
    CHECK_FALSE(within({0, 0}, {0, 0}, -1));
}

} // namespace andon::test
