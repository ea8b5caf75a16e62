#include "base/rng.hpp"

#include "base/bytes.hpp"
#include "base/dice.hpp"
#include "base/hash.hpp"
#include "support/catch.hpp"

#include <set>

#include <map>

namespace andon::test {

TEST_CASE("the generator gives PCG32's published output for seed 42, stream 54", "[base]") {
    Rng rng{42, 54};
    for (const std::uint32_t expected :
         {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U, 0x83d2f293U, 0xbfa4784bU, 0xcbed606eU}) {
        CHECK(rng.next() == expected);
    }
}

TEST_CASE("a stored generator goes on where it left off", "[base]") {
    Rng rng{7, 3};
    rng.next();
    const std::string bytes = to_bytes(rng);
    Rng restored;
    ByteReader reader{bytes};
    field(reader, restored);
    for (int draw = 0; draw < 4; ++draw) {
        CHECK(restored.next() == rng.next());
    }
}

TEST_CASE("bounded draws reach both ends and nothing beyond", "[base]") {
    Rng rng{1};
    std::set<int> numbers;
    std::set<Pos> cells;
    for (int draw = 0; draw < 200; ++draw) {
        numbers.insert(rng.between(-1, 2));
        cells.insert(rng.inside({4, 7, 2, 1}));
        REQUIRE(rng.percent(100));
        REQUIRE_FALSE(rng.percent(0));
    }
    CHECK(numbers == std::set{-1, 0, 1, 2});
    CHECK(cells == std::set<Pos>{{4, 7}, {5, 7}});
    CHECK(rng.below(0) == 0);
}

TEST_CASE("weighted draws follow their weights", "[base]") {
    Rng rng{1};
    std::array<int, 4> drawn{};
    for (int draw = 0; draw < 4000; ++draw) {
        ++drawn[rng.weighted(std::array{0, 1, 0, 3})];
    }
    CHECK(drawn[0] + drawn[2] == 0);
    CHECK(magnitude(drawn[1] - 1000) < 120);
}

TEST_CASE("a shuffle gives every order equally often", "[base]") {
    Rng rng{1};
    std::map<std::string, int> orders;
    for (int draw = 0; draw < 12'000; ++draw) {
        std::string cards = "abc";
        rng.shuffle(cards);
        ++orders[cards];
    }
    CHECK(orders.size() == 6);
    for (const auto& order : orders) {
        CHECK(magnitude(order.second - 2000) < 160);
    }
}

TEST_CASE("dice are read as people write them", "[base]") {
    CHECK(Dice::parse("2d6+1") == Dice{2, 6, 1});
    CHECK(Dice::parse(" 2D6 - 1 ") == Dice{2, 6, -1});
    CHECK(Dice::parse("d4") == Dice{1, 4, 0});
    CHECK(Dice::parse("3") == Dice::exactly(3));
    for (const char* bad : {"", "d", "2d", "2d0", "-1", "2d6+", "2d6+1+1", "1d6d6", "101d6",
                            "10001", "1.5", "1d99999999999999999999"}) {
        INFO(bad);
        CHECK_FALSE(Dice::parse(bad));
    }
}

TEST_CASE("dice roll every value of the range that is shown for them", "[base]") {
    const Dice dice{2, 3, -1};
    Rng rng{1};
    std::set<int> rolled;
    for (int roll = 0; roll < 200; ++roll) {
        rolled.insert(dice.roll(rng));
    }
    CHECK(rolled == std::set{1, 2, 3, 4, 5});
    CHECK(range_text(dice.least(), dice.most()) == "1-5");
    CHECK(range_text(3, 3) == "3");
}

TEST_CASE("text hashes as FNV-1a does", "[base]") {
    CHECK(hash_text("a") == 0xaf63dc4c8601ec8c);
    CHECK(hash_text("foobar") == 0x85944171f73967e8);
}

TEST_CASE("value noise is smooth and stays from 0 to 99", "[base]") {
    constexpr int scale = 10;
    std::set<int> values;
    int steepest = 0;
    for (const Pos pos : Rect{0, 0, 80, 80}) {
        const int here = value_noise(3, pos, scale);
        values.insert(here);
        for (const Direction way : {Direction::east, Direction::south}) {
            steepest = std::max(steepest, magnitude(here - value_noise(3, pos + way, scale)));
        }
    }
    CHECK(steepest <= 100 / scale);
    CHECK(values.size() > 70);
    CHECK(*values.begin() >= 0);
    CHECK(*values.rbegin() <= 99);
}

} // namespace andon::test
