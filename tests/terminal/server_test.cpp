#include "base/text.hpp"
#include "store/logs/log_line.hpp"
#include "store/server/scores.hpp"
#include "support/catch.hpp"
#include "terminal/game_process.hpp"

#include <csignal>
#include <list>

namespace andon::test {
namespace {

/// As dgamelaunch starts it: no controlling terminal, no HOME and no locale.
Program hosted(const Home& home, const std::string& name, std::vector<std::string> flags = {}) {
    flags.insert(flags.end(), {"--server", "--name", name, "--class", "samurai", "--shared-dir",
                               home.scratch.path() + "/shared"});
    Program program = andon(home, flags);
    program.controls_terminal = false;
    program.environment.erase("LC_ALL");
    return program;
}

int repaints(const Terminal& game) {
    const std::string& bytes = game.transcript();
    return static_cast<int>(replaced(bytes, "\x1b[2J", "\x1b[2J.").size() - bytes.size());
}

TEST_CASE("a new connection takes over from a stale one, and loses no move", "[terminal]") {
    const Home home;
    GameProcess stale{hosted(home, "Jiro")};
    const int turn = stale.wait_turns(3);
    const bool stuck = GENERATE(false, true);
    if (stuck) {
        stale.signal(SIGSTOP);
    }
    GameProcess fresh{hosted(home, "JIRO")};
    CHECK(fresh.await_map() == turn);
    CHECK(fresh.shows("Jiro"));
    CHECK(stale.await_exit() == (stuck ? 128 + SIGKILL : 0));
    CHECK(store::saved_names(home.folders) == std::vector<std::string>{"Jiro"});
}

TEST_CASE("an idle player's game is saved and closed", "[terminal]") {
    const Home home;
    wait_turns(*home.begin(store::Mode::normal), 2);
    GameProcess game{hosted(home, "Jiro", {"--idle-limit", "1"})};
    CHECK(game.await_exit() == 0);
    CHECK(game.last_words() == "Jiro's game is saved.");
    CHECK(home.recovered().moves_replayed == 0);
}

TEST_CASE("on a server neither keys nor the option file lead out of the game", "[terminal]") {
    const Home home;
    const std::string options = home.scratch.write(
        "options.toml", "debug = true\nname = \"Saburo\"\nuser_dir = \"/\"\nserver = false\n");
    Program shell = hosted(home, "Jiro", {"--config", options});
    shell.controls_terminal = true;
    shell.command.insert(shell.command.begin(),
                         {"/bin/sh", "-mc", "\"$@\"; echo at the prompt; read -r _", "sh"});
    GameProcess game{shell};
    game.await("could not be used");
    const int turn = game.await_map();
    game.type("\x1a&");
    CHECK(game.wait_turns(1) == turn + 1);
    CHECK(game.transcript().find("at the prompt") == std::string::npos);
    game.type("S");
    game.await("at the prompt");
    CHECK(store::saved_names(home.folders) == std::vector<std::string>{"Jiro"});
    CHECK_FALSE(home.recovered().game->world().debug);
}

TEST_CASE("a debug game saved elsewhere is not resumed on a server", "[terminal]") {
    const Home home;
    home.begin(store::Mode::debug);
    GameProcess game{hosted(home, "Jiro")};
    CHECK(game.await_exit() == 1);
    CHECK_THAT(game.last_words(), says("debug game"));
}

TEST_CASE("a visitor with a terminal type that the server lacks can still play", "[terminal]") {
    const Home home;
    Program program = hosted(home, "Jiro");
    program.environment["TERM"] = "next-years-terminal";
    GameProcess game{program};
    const int turn = game.wait_turns(1);
    CHECK(home.turn() == turn);
}

TEST_CASE("spectators' mail is shown as text, can be muted, and changes nothing", "[terminal]") {
    const Home home;
    const bool muted = GENERATE(false, true);
    Program program = hosted(home, "Jiro", {"--set", muted ? "mail=false" : "mail=true"});
    const std::string spool = home.scratch.write("spool", "");
    program.environment.insert({{"SIMPLEMAIL", "1"}, {"MAIL", spool}});
    GameProcess game{program};
    game.await_map();
    overwrite(spool, "ann:mind the \x1b]0;well\a\n");
    game.wait_turns(1);
    CHECK(game.shows("Mail from ann: mind the ]0;well") == !muted);
    CHECK(bytes_of(spool).empty());
    game.save_and_exit();
    CHECK(home.hash() == store::replay(home.rules, home.paths().journal()).hash);
}

TEST_CASE("spectators get a full repaint on each level and every few hundred turns", "[terminal]") {
    const Home home;
    home.prepare_stairs();
    home.edit_save([](world::World& world) { world.debug = false; });
    GameProcess game{hosted(home, "Jiro")};
    game.await_map();
    const int at_first = repaints(game);
    game.type(">");
    game.await([&] { return repaints(game) > at_first; }, "a repaint below");
    const int turn = game.await_map();
    const int below = repaints(game);
    game.await(
        [&] {
            game.type(game.listen(20) ? "" : " ..........");
            return repaints(game) > below;
        },
        "a repaint in time");
    CHECK(home.turn() - turn > 100);
    CHECK(home.turn() - turn < 500);
}

TEST_CASE("games that end together each leave one whole line in the shared log", "[terminal]") {
    constexpr std::size_t players = 6;
    const Home home;
    std::list<GameProcess> games;
    while (games.size() < players) {
        games.emplace_back(hosted(home, "Player" + std::to_string(games.size())));
    }
    for (GameProcess& game : games) {
        game.await_map();
        game.open("Qyes");
    }
    for (GameProcess& game : games) {
        game.type("\r");
    }
    for (GameProcess& game : games) {
        game.await("Score");
    }
    const store::Folders shared{"", home.scratch.path() + "/shared"};
    CHECK(store::read_scores(shared).main.size() == players);
    CHECK(std::cmp_equal(std::ranges::count(bytes_of(shared.log()), '\n'), players));
}

TEST_CASE("a watcher in another folder follows a live game at their own size", "[terminal]") {
    const Home home;
    GameProcess game{hosted(home, "Jiro")};
    const int turn = game.wait_turns(2);

    Program program = hosted(home, "Ann", {"--lobby"});
    program.command[2] = home.scratch.path() + "/ann";
    program.size = {120, 40};
    GameProcess watcher{program};
    watcher.await("Welcome, Ann");
    watcher.type("w");
    watcher.await("Jiro, level 1 samurai");
    watcher.type("\r");
    watcher.await("T:" + std::to_string(turn) + "  Live");
    CHECK(split(watcher.screen(), '\n').at(39).find("Live") != std::string_view::npos);

    watcher.type(".Qyes\r");
    watcher.await("T:" + std::to_string(game.wait_turns(3)) + "  Live");
    CHECK(game.save_and_exit() == 0);
    watcher.await("Away");
    CHECK(home.turn() == turn + 3);

    GameProcess again{hosted(home, "Jiro")};
    again.await_map();
    again.type("Qyes\r");
    watcher.await("The end: gave up");
    watcher.type("\x1b");
    watcher.await("Nobody is playing");
}

TEST_CASE("a watcher sees the map that the player sees, and no more", "[terminal]") {
    const Home home;
    home.prepare_stairs();
    Program program = character(home);
    program.size = {100, 60};
    GameProcess game{program};
    game.await_map();
    game.type(">");
    game.await([&] { return home.recovered().game->world().levels.size() > 1; }, "the cave");
    game.await([&] { return game.await_map() == home.turn(); }, "the cave's map");
    program.command = andon(home, {"--watch", "jiro"}).command;
    GameProcess watcher{program};
    watcher.await("Live");
    watcher.await([&] { return watcher.glyph(watcher.cursor()) == U'@'; }, "the whole frame");
    for (const Pos step : Rect::around({}, 12)) {
        const Rect both{0, 10, 70, 45};
        if (both.contains(game.cursor() + step) && both.contains(watcher.cursor() + step)) {
            REQUIRE(watcher.glyph(watcher.cursor() + step) == game.glyph(game.cursor() + step));
        }
    }
    CHECK(std::ranges::count(watcher.screen(), '#') == std::ranges::count(game.screen(), '#'));
}

TEST_CASE("a key's first visit picks a name, and its next finds the lobby", "[terminal]") {
    const Home home;
    const auto visit = [&](const std::string& key) {
        return andon(home, {"--server", "--key", key, "--class", "ninja"});
    };
    GameProcess first{visit("SHA256:one/+")};
    first.await("Choose your name");
    first.type("Jiro\r");
    first.await("Welcome, Jiro");
    first.type("d");
    first.wait_turns(1);
    first.type("S");
    first.await("Jiro's game is saved");
    first.type("q");
    CHECK(first.await_exit() == 0);
    CHECK(home.recovered().bookmark.mode == store::Mode::daily);

    GameProcess second{visit("SHA256:two")};
    second.await("Choose your name");
    second.type("jiro\r");
    second.await("IdentitiesOnly");
    CHECK(second.shows("belongs to another player"));
    CHECK(second.shows("SHA256:two"));

    GameProcess again{visit("SHA256:one/+")};
    again.await("Continue your game");
    again.type("\r");
    const int on_screen = again.await_map();
    CHECK(on_screen == home.turn());
}

} // namespace
} // namespace andon::test
