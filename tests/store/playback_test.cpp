#include "store/home.hpp"
#include "store/replay/playback.hpp"
#include "support/catch.hpp"

namespace andon::test {
namespace {

std::uint64_t hash_behind(const view::Queries& queries) {
    return hash_of(dynamic_cast<const game::Game&>(queries));
}

TEST_CASE("seeking either way gives the game as it was at that move", "[store]") {
    const Home home;
    home.begin();
    std::map<int, std::uint64_t> hashes{{0, home.hash()}};
    {
        const auto run = home.open();
        for (const int move : {1, 199, 200, 201, 230}) {
            wait_turns(*run, move - hashes.rbegin()->first);
            hashes[move] = hash_of(run->game());
        }
    }
    store::JournalPlayer recording{home.rules, home.paths().journal()};
    CHECK(recording.length() == 230);
    CHECK_FALSE(recording.shortfall());
    for (const int move : {201, 200, 1, 230, 0, 199}) {
        CAPTURE(move);
        recording.seek(move);
        CHECK(hash_behind(recording.queries()) == hashes.at(move));
    }
}

TEST_CASE("a replay that is cut short plays as far as it can, and says so", "[store]") {
    const Home home;
    wait_turns(*home.begin(), 3);
    const std::string whole = bytes_of(home.paths().journal());
    overwrite(home.paths().journal(), whole.substr(0, whole.size() - 1));
    const store::JournalPlayer recording{home.rules, home.paths().journal()};
    CHECK(recording.length() == 2);
    CHECK_THAT(recording.shortfall().value_or(""), says("cut short after command 2"));
}

TEST_CASE("a watcher follows a game through saves to its end, and writes nothing", "[store]") {
    const Home home;
    const auto run = home.begin();
    wait_turns(*run, 3);
    const auto before = home.files();
    store::LiveFollower broadcast{home.rules, home.paths()};
    CHECK_FALSE(broadcast.catch_up().has_value());
    CHECK((home.files() == before));

    run->submit({view::action::DebugVisit{"cave", 1}});
    run->after_frame();
    CHECK(broadcast.catch_up().has_value());
    CHECK(hash_behind(broadcast.queries()) == hash_of(run->game()));

    run->submit({view::action::Abandon{}, true});
    run->save();
    broadcast.catch_up();
    CHECK(broadcast.queries().knowledge().ending);
}

} // namespace
} // namespace andon::test
