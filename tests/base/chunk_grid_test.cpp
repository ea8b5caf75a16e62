#include "base/chunk_grid.hpp"

#include "base/bytes.hpp"
#include "support/catch.hpp"

namespace andon::test {

namespace {

struct Cell {
    std::uint16_t index = 0;
};

ChunkGrid<Cell> restored(const std::string& bytes) {
    ChunkGrid<Cell> grid;
    ByteReader reader{bytes};
    field(reader, grid);
    return grid;
}

} // namespace

TEST_CASE("reading a chunk grid makes nothing, inside it or out", "[base]") {
    ChunkGrid<int> grid{2000, 3000};
    for (const Pos pos : {Pos{0, 0}, Pos{1999, 2999}, Pos{-1, 5}, Pos{2000, 0}, Pos{5, 3000}}) {
        CHECK(grid[pos] == 0);
        CHECK_FALSE(grid.is_made(pos));
    }
    CHECK(grid.chunk_count() == 0);
}

TEST_CASE("writing a cell makes its chunk and no other", "[base]") {
    ChunkGrid<int> grid{100, 100};
    grid.edit({chunk_side, chunk_side}) = 7;
    CHECK(grid.chunk_count() == 1);
    CHECK(grid.is_made({2 * chunk_side - 1, 2 * chunk_side - 1}));
    CHECK_FALSE(grid.is_made({chunk_side - 1, chunk_side}));
}

TEST_CASE("every cell is its own and survives storing, though chunks overhang the edge", "[base]") {
    ChunkGrid<Cell> grid{45, 23};
    const auto label = [](Pos pos) { return static_cast<std::uint16_t>(pos.y * 1000 + pos.x); };
    for (const Pos pos : grid.area()) {
        grid.edit(pos).index = label(pos);
    }
    const ChunkGrid<Cell> copy = restored(to_bytes(grid));
    REQUIRE(copy.area() == grid.area());
    int wrong = 0;
    for (const Pos pos : copy.area()) {
        wrong += copy[pos].index == label(pos) ? 0 : 1;
    }
    CHECK(wrong == 0);
}

TEST_CASE("a chunk grid is stored alike in whatever order it was made", "[base]") {
    ChunkGrid<Cell> one{100, 100};
    ChunkGrid<Cell> other = one;
    one.edit({1, 1}).index = 1;
    one.edit({90, 90}).index = 2;
    other.edit({90, 90}).index = 2;
    other.edit({1, 1}).index = 1;
    CHECK(to_bytes(one) == to_bytes(other));
    CHECK(restored(to_bytes(one)).chunk_count() == 2);
}

TEST_CASE("a stored chunk grid that makes no sense is refused", "[base]") {
    const std::string cells(std::size_t{2} * chunk_side * chunk_side, '\0');
    CHECK_NOTHROW(restored(to_bytes(40, 40, 1, Pos{1, 0}, cells)));
    CHECK_THROWS_AS(restored(to_bytes(40, 40, 1, Pos{2, 0}, cells)), Failure);
    CHECK_THROWS_AS(restored(to_bytes(40, 40, 1, Pos{1, 0}, cells.substr(1))), Failure);
    CHECK_THROWS_AS(restored(to_bytes(longest_level_side + 1, 40, 0)), Failure);
}

} // namespace andon::test
