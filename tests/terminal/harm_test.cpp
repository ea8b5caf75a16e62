// No run is harmed by an upgrade, a mod or a shared folder.
#include "base/text.hpp"
#include "store/past_runs.hpp"
#include "store/replay/conversion.hpp"
#include "store/server/scores.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/skip.hpp"
#include "terminal/mishaps.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <csignal>
#include <filesystem>

namespace andon::test {
namespace {

namespace fs = std::filesystem;

void give_up(const Program& program) {
    GameProcess game{program};
    game.wait_turns(1);
    game.type("Qyes\r");
    game.await("gave up");
}

Program ordinary_game(const Home& home, std::vector<std::string> flags = {}) {
    flags.insert(flags.end(), {"--name", home.name, "--class", "samurai"});
    return andon(home, flags);
}

std::string printed_scores(const Home& home) {
    const CommandResult result = run_command(andon(home, {"--scores"}).command);
    REQUIRE(result.status == 0);
    return result.out;
}

fs::perms permissions_of(const std::string& path) {
    return fs::status(path).permissions() & fs::perms::all;
}

#ifdef __linux__
TEST_CASE("travel that could not be recorded is repeated once it can", "[terminal][harm]") {
    const Home home;
    GameProcess game{character(home)};
    const int turn = game.wait_turns(1);
    limit_file_size(game, 10);
    game.open("_");
    game.type("\r");
    game.await("not made");
    CHECK(game.await_map() == turn);
    limit_file_size(game, RLIM_INFINITY);
    game.type("`");
    game.await([&] { return home.turn() > turn; }, "the travel to go on");
}
#else
TEST_CASE("travel that could not be recorded is repeated once it can", "[terminal][harm]") {
    skip("it needs Linux's prlimit");
}
#endif

TEST_CASE("a death that has been shown is not undone by a kill and other content",
          "[terminal][harm]") {
    const Home home;
    home.begin();
    for (int bandits = 0; bandits < 8; ++bandits) {
        spawn_beside_hero(home, "bandit");
    }
    {
        // With no way to file the run, the kill finds it as it was when the death was drawn.
        home.scratch.write("user/morgue", "");
        home.scratch.write("user/saves/waiting", "");
        GameProcess game{character(home)};
        game.await_map();
        game.await(
            [&] {
                game.type(". ");
                game.listen(20);
                return home.recovered().end.has_value();
            },
            "the hero's death");
        game.signal(SIGKILL);
        game.await_exit();
    }
    remove_file(home.folders.morgues());
    remove_file(home.folders.saves() + "/waiting");
    const ScratchFolder mod;
    mod.make_a_mod();
    GameProcess game{character(home, {"--data-dir", mod.path()})};
    game.await("ended");
    CHECK(store::past_runs(home.folders).size() == 1);
    CHECK(home.turn() == 0);
}

TEST_CASE("a look at a killed game under a mod asks first, and changes nothing",
          "[terminal][harm]") {
    const Home home;
    wait_turns(*home.begin(store::Mode::normal), 5);
    const auto saves = [&] {
        auto files = home.files();
        std::erase_if(
            files, [&](const auto& file) { return !file.first.starts_with(home.folders.saves()); });
        return files;
    };
    const auto before = saves();
    const ScratchFolder mod;
    mod.make_a_mod();
    GameProcess game{character(home, {"--data-dir", mod.path()})};
    game.await("Yes, go on");
    if (GENERATE(false, true)) {
        game.type("\x1b[B\r");
        game.await_map();
        game.settle();
        game.type("S");
    } else {
        game.type("\r");
    }
    CHECK(game.await_exit() == 0);
    CHECK((saves() == before));
    CHECK(GameProcess{character(home)}.await_map() == 5);
}

TEST_CASE("a modded game is scored apart", "[terminal][harm]") {
    const Home home;
    const ScratchFolder mod;
    mod.make_a_mod();
    give_up(ordinary_game(home, {"--data-dir", mod.path()}));
    CHECK_THAT(printed_scores(home), Catch::StartsWith("Mods\n") && says("Jiro"));
    CHECK(store::read_scores(home.folders).main.empty());
}

TEST_CASE("a log that belongs to another user only makes the score late", "[terminal][harm]") {
    if (!permissions_bind()) {
        return;
    }
    const Home home;
    const std::string log = home.scratch.write("user/xlogfile", "");
    chmod(log.c_str(), GENERATE(0444, 0));
    give_up(ordinary_game(home));
    give_up(ordinary_game(home));
    CHECK(store::past_runs(home.folders).size() == 2);
    chmod(log.c_str(), 0644);
    CHECK(GameProcess{character(home)}.await_map() == 0);
    CHECK(store::read_scores(home.folders).main.size() == 2);
}

TEST_CASE("replays may be kept on another file system", "[terminal][harm]") {
    const Home home;
    struct stat ours {};
    struct stat other {};
    if (stat(home.scratch.path().c_str(), &ours) != 0 || stat("/dev/shm", &other) != 0 ||
        ours.st_dev == other.st_dev) {
        return skip("it needs /dev/shm as a second file system");
    }
    const ScratchFolder elsewhere{"/dev/shm"};
    make_folders(home.folders.user);
    fs::create_directory_symlink(elsewhere.path(), home.folders.replays());
    give_up(character(home));
    const std::string journal = store::past_runs(home.folders).at(0).replay;
    CHECK(store::replay(home.rules, journal).game->world().ending.has_value());
    CHECK(path_exists(store::recording_beside(journal)));
    CHECK(store::saved_names(home.folders).empty());
}

TEST_CASE("a server's player whose files are all empty is given a new game", "[terminal][harm]") {
    const Home home;
    for (const std::string name : {"Jiro.sav", "Jiro.sav.old", "Jiro.journal"}) {
        home.scratch.write("user/saves/" + name, "");
    }
    GameProcess game{ordinary_game(home, {"--server"})};
    game.await("recovered");
    CHECK(game.wait_turns(1) == 1);
    CHECK(path_exists(home.paths().save() + ".damaged"));
}

TEST_CASE("a journal over its limit is set aside, and the snapshot plays on", "[terminal][harm]") {
    const Home home;
    {
        const auto run = home.begin(store::Mode::normal);
        wait_turns(*run, 3);
        run->save();
    }
    fs::resize_file(home.paths().journal(), store::largest_journal + 1);
    GameProcess game{character(home)};
    game.await("limit");
    CHECK(game.wait_turns(1) == 4);
    CHECK(fs::file_size(home.paths().journal() + ".damaged") == store::largest_journal + 1);
}

TEST_CASE("a game and its copy under another name both leave their files", "[terminal][harm]") {
    Home home;
    home.begin(store::Mode::normal);
    const store::SavePaths copy = home.folders.paths_of("Bob");
    fs::copy(home.paths().save(), copy.save());
    fs::copy(home.paths().journal(), copy.journal());
    give_up(character(home));
    home.name = "Bob";
    give_up(character(home));
    CHECK(store::past_runs(home.folders).size() == 2);
    CHECK(files_in(home.folders.replays(), ".journal").size() == 2);
    CHECK(files_in(home.folders.replays(), ".replay").size() == 2);
}

TEST_CASE("past games stay when the log is rotated", "[terminal][harm]") {
    const Home home;
    give_up(character(home));
    rename_file(home.folders.log(), home.folders.log() + ".1");
    GameProcess game{andon(home)};
    game.await("New game");
    game.type("r");
    game.await("Jiro, a level 1 samurai, gave up");
    game.type("\rr");
    game.await("Move 2 of 2, the end");
    CHECK(game.shows("Jiro"));
}

TEST_CASE("the best are found in a log of 100,000 lines", "[terminal][harm]") {
    const Home home;
    std::string log;
    for (int line = 0; line < 100'000; ++line) {
        const int points = line * 7919 % 100'000;
        log += fmt::format("points={0}\trole=ninja\tname=N{0}\tturns=1\tmode=normal\n", points);
    }
    home.scratch.write("user/xlogfile", log);
    const std::string scores = printed_scores(home);
    CHECK_THAT(std::string{split(scores, '\n').at(1)}, says("N99999"));
    CHECK_THAT(scores, says("N99001") && !says("N99000"));
}

TEST_CASE("a jump to the end of a long journal gives way to a signal", "[terminal][harm]") {
    const Home home;
    const std::vector<std::string> journals = files_in(source_dir() + "/tests/golden", ".journal");
    const std::string longest =
        std::ranges::max(journals, {}, [](const std::string& path) { return fs::file_size(path); });
    GameProcess viewer{andon(home, {"--replay", longest})};
    viewer.await("Move ");
    viewer.type("\x1b[F");
    viewer.await("Reading the journal");
    viewer.signal(SIGTERM);
    viewer.await_exit();
    CHECK_THAT(viewer.transcript(), !says("the end"));
    CHECK(viewer.is_restored());
}

TEST_CASE("a save written under a later Boost opens", "[terminal][harm]") {
    const Home home;
    {
        const auto run = home.begin();
        wait_turns(*run, 3);
        run->save();
    }
    std::string archive = store::unseal_archive(bytes_of(home.paths().save()));
    archive.replace(std::string_view{"22 serialization::archive "}.size(), 2, GENERATE("20", "99"));
    overwrite(home.paths().save(), store::seal_archive(archive));
    CHECK(GameProcess{character(home)}.await_map() == 3);
    CHECK_FALSE(path_exists(home.paths().save() + ".damaged"));
}

TEST_CASE("a folder among the saves that cannot be read is ignored", "[terminal][harm]") {
    if (!permissions_bind()) {
        return;
    }
    const Home home;
    home.begin();
    const std::string folder = home.folders.saves() + "/lost+found";
    mkdir(folder.c_str(), 0);
    GameProcess game{andon(home)};
    CHECK_NOTHROW(game.await("Continue Jiro"));
    fs::remove(folder);
}

TEST_CASE("a user's folders are private, and a private config stays so", "[terminal][harm]") {
    const Home home;
    const std::string config = home.scratch.write("config.toml", "mouse = true\n");
    chmod(config.c_str(), 0600);
    GameProcess game{character(home, {"--config", config})};
    game.await_map();
    game.open("=");
    game.type("\x1b[B\r");
    game.await([&] { return bytes_of(config) != "mouse = true\n"; }, "the config to be written");
    CHECK(permissions_of(config) == (fs::perms::owner_read | fs::perms::owner_write));
    CHECK(permissions_of(home.folders.user) == fs::perms::owner_all);
    CHECK(permissions_of(home.folders.saves()) == fs::perms::owner_all);
}

} // namespace
} // namespace andon::test
