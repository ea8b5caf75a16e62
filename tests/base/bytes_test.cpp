#include "base/bytes.hpp"

#include "base/geometry.hpp"
#include "support/catch.hpp"

#include <limits>
#include <map>

namespace andon::test {

namespace {

template <class T>
T from_bytes(std::string_view bytes) {
    T value{};
    ByteReader reader{bytes};
    field(reader, value);
    return value;
}

using Medley = std::map<std::string, std::vector<std::optional<std::variant<Pos, Direction>>>>;

Medley medley() {
    return {{"", {}}, {"full", {Pos{-3, 900}, std::nullopt, Direction::west}}};
}

} // namespace

TEST_CASE("numbers of every size survive the byte encoding", "[base]") {
    using Limits = std::numeric_limits<std::int64_t>;
    for (const std::int64_t number :
         std::vector<std::int64_t>{0, -1, 63, 64, -65, Limits::min(), Limits::max()}) {
        CHECK(from_bytes<std::int64_t>(to_bytes(number)) == number);
    }
    CHECK(from_bytes<std::uint64_t>(to_bytes(~std::uint64_t{0})) == ~std::uint64_t{0});
}

TEST_CASE("nested containers survive the byte encoding", "[base]") {
    CHECK(from_bytes<Medley>(to_bytes(medley())) == medley());
}

TEST_CASE("bytes cut short anywhere are refused", "[base]") {
    const std::string bytes = to_bytes(medley());
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        CHECK_THROWS_WITH(from_bytes<Medley>(bytes.substr(0, size)), says("cut short"));
    }
}

TEST_CASE("a stored enum, alternative or length that is out of range is refused", "[base]") {
    CHECK_THROWS_AS(from_bytes<Direction>(to_bytes(8)), Failure);
    CHECK_THROWS_AS((from_bytes<std::variant<int, Pos>>(to_bytes(2, 0, 0))), Failure);
    CHECK_THROWS_AS(from_bytes<std::vector<int>>(to_bytes(1'000'000'000)), Failure);
    CHECK_THROWS_AS(from_bytes<std::string>(to_bytes(-1)), Failure);
    CHECK_THROWS_WITH(from_bytes<int>(std::string(11, '\xff')), says("too long"));
}

} // namespace andon::test
