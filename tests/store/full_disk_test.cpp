#include "store/home.hpp"
#include "store/server/scores.hpp"
#include "support/catch.hpp"

#include <sys/resource.h>

#include <csignal>

namespace andon::test {
namespace {

/// Whether the work failed, with no file allowed to grow past `size`.
bool fails_with_room(std::size_t size, const std::function<void()>& work) {
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit tight{size, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    bool failed = false;
    try {
        work();
    } catch (const Failure&) {
        failed = true;
    }
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);
    return failed;
}

TEST_CASE("a move that cannot be recorded, at any byte, is not made", "[store]") {
    const Home home;
    const auto run = home.begin();
    wait_turns(*run, 2);
    const std::uint64_t hash = hash_of(run->game());
    const std::string journal = bytes_of(home.paths().journal());
    std::size_t room = journal.size();
    for (; fails_with_room(room, [&] { wait_turns(*run, 1); }); ++room) {
        REQUIRE(hash_of(run->game()) == hash);
        REQUIRE(bytes_of(home.paths().journal()) == journal);
    }
    CHECK(room == bytes_of(home.paths().journal()).size());
    CHECK(home.hash() == hash_of(run->game()));
}

TEST_CASE("a save that fails at any offset leaves the old one, and can be tried again", "[store]") {
    const Home home;
    const auto run = home.begin();
    wait_turns(*run, 2);
    const std::string save = bytes_of(home.paths().save());
    for (std::size_t room = 0; room < save.size() * 9 / 10; room += save.size() / 30) {
        CAPTURE(room);
        REQUIRE(fails_with_room(room, [&] { run->save(); }));
        REQUIRE((bytes_of(home.paths().save()) == save));
        REQUIRE(files_below(home.scratch.path(), ".tmp").empty());
    }
    CHECK(home.hash() == hash_of(run->game()));
    run->save();
    CHECK(home.recovered().moves_replayed == 0);
    CHECK(home.hash() == hash_of(run->game()));
}

TEST_CASE("an end that fails at any offset is put on record once there is room", "[store]") {
    const Home home;
    const std::size_t room = GENERATE(0U, 100U, 590U, 2000U, 5990U, 6100U);
    // A log long enough to be the write that fails.
    const std::string others(GENERATE(0U, 6000U), '\n');
    home.scratch.write("user/xlogfile", others);
    {
        const auto run = home.begin(store::Mode::normal);
        run->submit({view::action::Abandon{}, true});
        const bool failed = fails_with_room(room, [&] { run->save(); });
        const bool filed = !store::read_scores(home.folders).main.empty() &&
                           !files_in(home.folders.replays(), ".journal").empty();
        // Whatever did not fit, the player is told of.
        CHECK((failed || !run->delays().empty()) != filed);
    }
    fails_with_room(room, [&] { home.open(); });
    CHECK_FALSE(home.open()->has_game());
    CHECK(store::read_scores(home.folders).main.size() == 1);
    CHECK(files_below(home.folders.morgues(), ".txt").size() == 1);
    CHECK(files_below(home.folders.replays(), ".journal").size() == 1);
    CHECK(store::saved_names(home.folders).empty());
}

TEST_CASE("a new game that fails at any offset leaves its name usable", "[store]") {
    const Home home;
    for (const std::size_t room : {0U, 5U, 20U, 200U}) {
        CAPTURE(room);
        REQUIRE(fails_with_room(room, [&] { home.begin(); }));
        const auto run = home.open();
        CHECK_FALSE(run->has_game());
        CHECK(run->preface().empty());
    }
}

} // namespace
} // namespace andon::test
