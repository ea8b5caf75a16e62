#include "base/bytes.hpp"
#include "store/home.hpp"
#include "store/replay/journal_follower.hpp"
#include "store/replay/playback.hpp"
#include "store/save/framing.hpp"
#include "support/catch.hpp"

#include <filesystem>

namespace andon::test {
namespace {

int turn_of(const view::Queries& queries) {
    return queries.knowledge().calendar.turn;
}

/// As the map screen does, which lets a full chapter be sealed.
void play_turns(store::Run& run, int count) {
    for (int turn = 0; turn < count; ++turn) {
        wait_turns(run, 1);
        run.after_frame();
    }
}

TEST_CASE("seeking either way gives the game as it was at that move", "[store]") {
    const Home home;
    home.begin();
    home.toughen_hero();
    play_turns(*home.open(), 1030);
    store::Replay replay{home.rules, home.paths().recording()};
    CHECK(replay.length() == 1030);
    CHECK_FALSE(replay.shortfall());
    for (const int move : {1001, 1000, 1, 1030, 0, 999}) {
        replay.seek(move);
        CHECK(turn_of(replay.queries()) == move);
    }
}

TEST_CASE("a journal that is cut short plays as far as it can, and says so", "[store]") {
    const Home home;
    wait_turns(*home.begin(), 3);
    const std::string whole = bytes_of(home.paths().journal());
    overwrite(home.paths().journal(), whole.substr(0, whole.size() - 1));
    const store::Replay replay{home.rules, home.paths().journal()};
    CHECK(replay.length() == 2);
    CHECK_THAT(replay.shortfall().value_or(""), says("cut short after command 2"));
}

TEST_CASE("a recording that is cut or altered plays as far as it is sound", "[store]") {
    const Home home;
    for (int sittings = 0; sittings < 2; ++sittings) {
        const auto run = sittings == 0 ? home.begin() : home.open();
        wait_turns(*run, 3);
        run->save();
    }
    const std::string path = home.paths().recording();
    std::string bytes = bytes_of(path);

    SECTION("cut") {
        bytes.pop_back();
    }
    SECTION("altered") {
        bytes.replace(bytes.size() - 20, 4, "oops");
    }

    overwrite(path, bytes);
    const store::Replay replay{home.rules, path};
    CHECK(replay.length() == 3);
    CHECK_THAT(replay.shortfall().value_or(""), says(path));
}

TEST_CASE("a recording that is oversized, or from a newer version, is refused", "[store]") {
    const Home home;
    const std::string path = home.scratch.write(
        "game.replay", "ANDONREC" + store::framed(to_bytes(store::recording_format + 1)));
    CHECK_THROWS_WITH(store::Replay(home.rules, path), says(path) && says("newer version"));
    std::filesystem::resize_file(path, store::largest_recording + 1);
    CHECK_THROWS_WITH(store::Replay(home.rules, path), says(path) && says("over the limit"));
}

TEST_CASE("a recording that cannot be written keeps nobody from playing", "[store]") {
    const Home home;
    make_folders(home.paths().recording());
    const auto run = home.begin();
    play_turns(*run, 3);
    run->save();
    CHECK(home.turn() == 3);
}

TEST_CASE("a recording goes on across a change of rules", "[store]") {
    Home home;
    {
        const auto run = home.begin();
        wait_turns(*run, 3);
        run->save();
    }
    ++home.rules.id;
    wait_turns(*home.open(), 2);
    store::Replay replay{home.rules, home.paths().recording()};
    replay.seek(replay.length());
    CHECK(turn_of(replay.queries()) == 5);
    replay.seek(2);
    CHECK(turn_of(replay.queries()) == 2);
}

TEST_CASE("a game saved by 1.0.0 records from where it is resumed", "[store]") {
    Home home;
    home.copy_kept_save(1, "middle");
    const int turn = home.turn();
    wait_turns(*home.open(), 2);
    store::Replay replay{home.rules, home.paths().recording()};
    CHECK(turn_of(replay.queries()) == turn);
    CHECK(replay.length() == 2);
}

TEST_CASE("a watcher follows a game through saves to its end, and writes nothing", "[store]") {
    const Home home;
    const auto run = home.begin();
    wait_turns(*run, 3);
    const auto before = home.files();
    store::LiveFollower by_recording{home.paths()};
    store::JournalFollower by_journal{home.rules, home.paths()};
    CHECK_FALSE(by_recording.catch_up().has_value());
    CHECK_FALSE(by_journal.catch_up().has_value());
    CHECK((home.files() == before));

    run->submit({view::action::DebugVisit{"cave", 1}});
    run->save();
    CHECK(by_recording.catch_up().has_value());
    CHECK(by_journal.catch_up().has_value());
    CHECK(by_recording.queries().knowledge().whereabouts == run->game().knowledge().whereabouts);
    CHECK(hash_of(dynamic_cast<const game::Game&>(by_journal.queries())) == hash_of(run->game()));

    run->submit({view::action::Abandon{}, true});
    run->save();
    by_recording.catch_up();
    by_journal.catch_up();
    CHECK(by_recording.queries().knowledge().ending);
    CHECK(by_journal.queries().knowledge().ending);
}

} // namespace
} // namespace andon::test
