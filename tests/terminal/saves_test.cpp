#include "base/text.hpp"
#include "store/logs/log_line.hpp"
#include "store/past_runs.hpp"
#include "support/catch.hpp"
#include "support/skip.hpp"
#include "terminal/game_process.hpp"
#include "terminal/mishaps.hpp"

#include <sys/stat.h>

#include <csignal>
#include <filesystem>

namespace andon::test {
namespace {

namespace fs = std::filesystem;

int play_and_save(const Home& home, int turns) {
    GameProcess game{character(home, {"--debug"})};
    const int turn = game.wait_turns(turns);
    REQUIRE(game.save_and_exit() == 0);
    return turn;
}

TEST_CASE("a start, a fight, stairs, a save and a resumption", "[terminal]") {
    const Home home;
    {
        GameProcess game{andon(home, {"--debug", "--seed", "1"})};
        game.await("New game");
        game.type("nJiro\r");
        game.await("Samurai");
        game.type("\r");
        game.wait_turns(1);
        CHECK(game.shows("HP "));
        CHECK(game.save_and_exit() == 0);
        CHECK(game.last_words() == "Jiro's game is saved.");
        CHECK(game.is_restored());
    }
    spawn_beside_hero(home, "rat");
    {
        GameProcess game{character(home)};
        const auto damage = [&] {
            return home.recovered().game->knowledge().statistics.damage_dealt;
        };
        for (int blows = 0; blows < 30 && damage() == 0; ++blows) {
            game.await_map();
            game.type("\t");
            game.settle();
        }
        CHECK(damage() > 0);
        CHECK(game.save_and_exit() == 0);
    }
    home.prepare_stairs();
    GameProcess game{character(home)};
    const int above = game.await_map();
    game.type(">");
    game.await([&] { return home.turn() > above; }, "the stairs to be taken");
    const std::string below = home.recovered().game->knowledge().whereabouts;
    game.await([&] { return game.shows(below) || game.shows("--more--"); }, below);
    const int turn = game.wait_turns(0);
    CHECK(game.save_and_exit() == 0);

    GameProcess again{andon(home)};
    again.await("Continue Jiro");
    again.type("\r");
    const int on_screen = again.await_map();
    CHECK(on_screen == home.turn());
    CHECK(again.shows(below));
    CHECK(home.turn() >= turn);
}

TEST_CASE("a game resumes with the map where it was left", "[terminal]") {
    const Home home;
    const auto hero_on_screen = [&](std::string_view keys) {
        GameProcess game{character(home)};
        game.await_map();
        game.type(keys);
        game.settle();
        const Pos cursor = game.cursor();
        REQUIRE(game.save_and_exit() == 0);
        return cursor;
    };
    const Pos centred = hero_on_screen("");
    const Pos left_at = hero_on_screen("ll");
    REQUIRE(left_at != centred);
    CHECK(hero_on_screen("") == left_at);
}

TEST_CASE("SIGKILL on the first turn, or just after resuming, loses nothing", "[terminal]") {
    const Home home;
    std::optional<int> shown;
    for (const int turns : {0, 0, 1, 0, 7, 0}) {
        GameProcess game{character(home)};
        const int resumed = game.await_map();
        CHECK(resumed == shown.value_or(0));
        shown = game.wait_turns(turns);
        game.signal(SIGKILL);
        CHECK(game.await_exit() == 128 + SIGKILL);
    }
}

TEST_CASE("a second start of one character is refused, and the first is unharmed", "[terminal]") {
    const Home home;
    GameProcess first{character(home)};
    const int turn = first.wait_turns(1);
    GameProcess second{character(home)};
    CHECK(second.await_exit() == 1);
    CHECK_THAT(second.last_words(), says("Jiro is already being played"));
    CHECK(second.is_restored());
    CHECK_THROWS_WITH(home.open(), says("already being played"));
    first.wait_turns(1);
    CHECK(first.save_and_exit() == 0);
    CHECK(home.turn() == turn + 1);
}

TEST_CASE("a truncated or altered save is named as such, and its fallback is used", "[terminal]") {
    const Home home;
    const int turn = play_and_save(home, 4);
    std::string bytes = bytes_of(home.paths().save());
    const bool truncated = GENERATE(true, false);
    truncated ? bytes.resize(bytes.size() / 2) : void(bytes.replace(bytes.size() / 2, 4, "oops"));
    overwrite(home.paths().save(), bytes);
    GameProcess game{character(home)};
    game.await(truncated ? "short" : "altered");
    CHECK(game.await_map() == turn);
    CHECK((bytes_of(home.paths().save() + ".damaged") == bytes));
}

TEST_CASE("a save that cannot be used is left alone, even by a hang-up", "[terminal]") {
    const Home home;
    play_and_save(home, 1);
    const std::string archive = store::unseal_archive(bytes_of(home.paths().save()));
    overwrite(home.paths().save(), store::seal_archive(archive, store::save_format + 1));
    const auto before = home.files();
    GameProcess game{character(home)};
    const bool hangs_up = GENERATE(false, true);
    if (hangs_up) {
        // The terminal is set up just before the save is read.
        game.await([&] { return !game.transcript().empty(); }, "the first byte");
        game.signal(SIGHUP);
    }
    CHECK(game.await_exit() == 1);
    CHECK_THAT(game.last_words(), says("Jiro.sav") && says("newer version") && !says("\n"));
    CHECK(game.is_restored());
    CHECK((home.files() == before));
}

#ifdef __linux__
TEST_CASE("on a full disk the old save survives, and the player may try again", "[terminal]") {
    const Home home;
    GameProcess game{character(home)};
    const int turn = game.wait_turns(2);
    const std::string save = bytes_of(home.paths().save());
    limit_file_size(game, 10);
    game.type(".");
    game.await("not made");
    CHECK(game.await_map() == turn);
    game.type("S");
    game.await("Try again");
    CHECK((bytes_of(home.paths().save()) == save));
    limit_file_size(game, RLIM_INFINITY);
    game.type("\r");
    CHECK(game.await_exit() == 0);
    CHECK(home.turn() == turn);
    CHECK(home.recovered().moves_replayed == 0);
}
#else
TEST_CASE("on a full disk the old save survives, and the player may try again", "[terminal]") {
    skip("it needs Linux's prlimit");
}
#endif

TEST_CASE("in a folder made read-only the player is told, and loses nothing", "[terminal]") {
    if (!permissions_bind()) {
        return;
    }
    const Home home;
    GameProcess game{character(home)};
    const int turn = game.wait_turns(2);
    chmod(home.folders.saves().c_str(), 0555);
    game.type("S");
    game.await("Try again");
    game.type("\x1b");
    CHECK(game.await_exit() == 1);
    chmod(home.folders.saves().c_str(), 0755);
    CHECK_THAT(game.last_words(), says("Permission denied") && says("Nothing is lost"));
    CHECK(home.turn() == turn);
}

TEST_CASE("an odd name makes a full round trip, with no stray path or broken line", "[terminal]") {
    Home home;
    home.name = GENERATE(as<std::string>{}, "Sir Jiro", "../../a/b", "..", "a:b=c", "%41", "-x",
                         "\u6b21\u90ce", replaced(std::string(20, 'x'), "x", "\u706f"));
    CAPTURE(home.name);
    const Program program = andon(home, {"--name=" + home.name, "--class", "ninja"});
    int turn = 0;
    {
        GameProcess game{program};
        turn = game.wait_turns(1);
        game.save_and_exit();
    }
    CHECK(store::saved_names(home.folders) == std::vector{home.name});
    GameProcess game{program};
    CHECK(game.await_map() == turn);
    game.type("Qyes\r");
    game.await("gave up");
    game.await([&] { return store::past_runs(home.folders, home.name).size() == 1; }, "a morgue");
    for (const std::string& path : files_below(home.scratch.path(), "")) {
        CHECK((path == home.folders.user || fs::path{path}.parent_path() == home.folders.user ||
               fs::path{path}.parent_path().parent_path() == home.folders.user));
    }
    const std::string log = bytes_of(home.folders.log());
    CHECK(std::ranges::count(log, '\n') == 1);
    CHECK(std::ranges::count(log, '=') == std::ranges::count(log, '\t') + 1);
}

TEST_CASE("a read-only install works, and a game resumes from any folder", "[terminal]") {
    if (!permissions_bind()) {
        return;
    }
    const Home home;
    const std::string prefix = home.scratch.path() + "/prefix";
    fs::create_directories(prefix + "/bin");
    fs::create_directories(prefix + "/share/andon");
    fs::copy(build_dir() + "/andon", prefix + "/bin");
    fs::copy(build_dir() + "/andon.pack", prefix + "/share/andon");
    const auto permit = [&](mode_t mode) {
        for (const std::string& path : files_below(prefix, "")) {
            chmod(path.c_str(), mode);
        }
    };
    permit(0555);
    Program program{{"bin/andon", "--name", "Jiro", "--class", "sohei", "--user-dir", "../user"}};
    program.folder = prefix;
    GameProcess game{program};
    const int turn = game.wait_turns(2);
    CHECK(game.save_and_exit() == 0);
    permit(0755);
    CHECK(GameProcess{character(home)}.await_map() == turn);
}

TEST_CASE("a game saved before content was added resumes the same", "[terminal]") {
    const Home home;
    const int turn = play_and_save(home, 3);
    const std::uint64_t hash = home.hash();
    const ScratchFolder mod;
    mod.copy_game_content();
    mod.write("data/items/more.toml", "[aa]\nname = \"aa\"\nglyph = \"*\"\ndescription = \"A.\"\n");
    GameProcess game{character(home, {"--data-dir", mod.path()})};
    game.await("Yes, go on");
    game.type("\x1b[B\r");
    CHECK(game.await_map() == turn);
    CHECK(home.hash() == hash);
    game.wait_turns(1);
    CHECK(game.save_and_exit() == 0);
    CHECK(home.recovered().rules_changed);
    CHECK(home.turn() == turn + 1);
}

TEST_CASE("a replay matches to the end, past a cancelled prompt and a fatal key", "[terminal]") {
    const Home home;
    play_and_save(home, 1);
    for (int bandits = 0; bandits < 8; ++bandits) {
        spawn_beside_hero(home, "bandit");
    }
    GameProcess game{character(home)};
    game.await_map();
    for (const char* prompt : {"Q", "d", "t"}) {
        game.open(prompt);
        game.type("\x1b");
        game.await_map();
    }
    game.await(
        [&] {
            game.type(". ");
            game.listen(20);
            return !files_below(home.folders.replays(), ".journal").empty();
        },
        "the hero's death");
    const auto replayed = store::replay(home.rules, store::past_runs(home.folders).at(0).replay);
    CHECK(replayed.game->world().ending.value_or(view::Ending{view::Fate::won}).fate ==
          view::Fate::died);
}

} // namespace
} // namespace andon::test
