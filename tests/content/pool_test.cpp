// What a seed deals, and where.
#include "content/gear/pool.hpp"

#include "gen/generator.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

#include <set>

namespace andon::test {
namespace {

using content::FindKind;

TEST_CASE("each seed deals about a third of the parts, and every part is dealt",
          "[content][gear]") {
    const content::Content& content = *game_content();
    std::map<content::ItemRef, int> dealt;
    constexpr int seeds = 400;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        std::set<content::Socket> sockets;
        for (const content::ItemRef part : content::Pool{content, seed}.items(FindKind::part)) {
            ++dealt[part];
            sockets.insert(content[part].part->socket);
        }
        REQUIRE(sockets.size() == 3);
        REQUIRE(content::Pool{content, seed}.qualities(FindKind::silver).size() == 1);
    }
    CHECK(dealt.size() >= 24);
    for (const auto& [part, times] : dealt) {
        CAPTURE(content.key(part));
        CHECK((times > seeds / 5 && times < seeds * 2 / 5));
    }
}

TEST_CASE("most levels have a gift, and each place an altar and a wick", "[content][gear]") {
    const content::Content& content = *game_content();
    int levels = 0;
    int with_a_gift = 0;
    for (const content::PlaceRef place : content.all<content::PlaceDef>()) {
        world::CardTally tally;
        for (int depth = 1; place != content.overworld && depth <= content[place].depths();
             ++depth) {
            const gen::Draft level = gen::make_level(content, 7, {{place, depth}}, tally);
            ++levels;
            with_a_gift += std::ranges::any_of(level.items, &gen::ItemSpawn::gift) ? 1 : 0;
        }
        const bool is_night = content.key(place) == "night";
        for (const std::string_view card :
             {is_night ? "night_first_gifts" : "three_gifts", is_night ? "night_wicks" : "wicks"}) {
            CHECK(tally.contains(content.find<content::CardDef>(card)) ==
                  (place != content.overworld));
        }
    }
    CHECK(with_a_gift * 4 > levels * 3);
}

} // namespace
} // namespace andon::test
