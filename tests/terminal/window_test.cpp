#include "support/catch.hpp"
#include "support/skip.hpp"
#include "terminal/game_process.hpp"

#include <algorithm>
#include <csignal>
#include <fstream>
#include <set>

namespace andon::test {
namespace {

/// A line of /proc/PID/status.
std::string process_fact(pid_t pid, std::string_view name) {
    std::ifstream status{"/proc/" + std::to_string(pid) + "/status"};
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(name)) {
            return line;
        }
    }
    return "";
}

TEST_CASE("any screen survives any size, takes no key while too small, and comes back exactly",
          "[terminal]") {
    const Home home;
    GameProcess game{character(home)};
    const int turn = game.await_map();
    for (const std::string keys : {"", "i", "?", "x", "\r", "Q"}) {
        CAPTURE(keys);
        keys.empty() ? void() : game.open(keys);
        // From a fresh redraw, since the camera may settle elsewhere after one.
        game.resize({20, 5});
        game.await("too small");
        game.resize({80, 24});
        game.await(keys.empty() ? "T:" : "Esc");
        while (game.listen(30)) {
        }
        const std::string before = game.screen();
        for (const Pos size : {Pos{1, 1}, Pos{300, 100}, Pos{2, 90}, Pos{250, 1}, Pos{30, 10}}) {
            const std::size_t written = game.transcript().size();
            game.resize(size);
            // Not just any bytes, which may be the end of the last one.
            game.await([&] { return game.transcript().find("[2J", written) != std::string::npos; },
                       "a redraw");
        }
        game.await("too small");
        const std::size_t written = game.transcript().size();
        game.type(".lS\x0c");
        game.await([&] { return game.transcript().find("small", written) != std::string::npos; },
                   "the redraw that follows the keys");
        game.resize({80, 24});
        game.await([&] { return game.screen() == before; }, "the screen as it was:\n" + before);
        game.type(keys.empty() ? "" : "\x1b");
        CHECK(game.await_map() == turn);
    }
}

TEST_CASE("Ctrl-Z gives the shell its terminal, and fg brings the game back", "[terminal]") {
    const Home home;
    home.prepare_stairs();
    Program shell = character(home);
    shell.command.insert(shell.command.begin(),
                         {"/bin/sh", "-mc", "\"$@\"; echo at the prompt; read -r _; fg", "sh"});
    GameProcess game{shell};
    const int turn = game.await_map();
    // Stairs are followed by a save, which this arrives during.
    game.type(GENERATE("\x1a", ">\x1a"));
    game.await("at the prompt");
    CHECK(game.is_restored());
    game.type("\n");
    const int on_screen = game.await_map();
    CHECK(on_screen == home.turn());
    CHECK(game.wait_turns(1) > turn);
    CHECK(game.save_and_exit() == 0);
    CHECK(game.is_restored());
    CHECK_FALSE(home.recovered().damage);
}

TEST_CASE("a closed terminal or a signal saves and exits, even at a prompt", "[terminal]") {
    const Home home;
    const int signal = GENERATE(0, -1, SIGHUP, SIGTERM);
    const std::string prompt = GENERATE("", "Qyes");
    CAPTURE(signal, prompt);
    Program program = character(home);
    program.controls_terminal = signal != -1;
    GameProcess game{program};
    const int turn = game.wait_turns(3);
    const std::uint64_t hash = home.hash();
    prompt.empty() ? void() : game.open(prompt);
    signal > 0 ? game.signal(signal) : game.hang_up();

    CHECK(game.await_exit() == 0);
    CHECK((signal <= 0 || game.is_restored()));
    CHECK(home.recovered().moves_replayed == 0);
    CHECK(home.hash() == hash);
    CHECK(GameProcess{program}.await_map() == turn);
}

TEST_CASE("it plays in ASCII under a poor locale, a poor terminal or no environment",
          "[terminal]") {
    using Environment = std::map<std::string, std::string>;
    Home home;
    home.name = "\u6b21\u90ce";
    Program program = character(home);
    program.environment = GENERATE(Environment{}, Environment{{"TERM", "vt100"}},
                                   Environment{{"TERM", "xterm"}, {"LC_ALL", "C"}},
                                   Environment{{"TERM", "linux"}, {"LC_ALL", "xx_YY.nonsense"}});
    GameProcess game{program};
    const int turn = game.wait_turns(2);
    CHECK(game.shows("HP "));
    CHECK(std::ranges::all_of(game.transcript(), [](char byte) { return (byte & 0x80) == 0; }));
    CHECK(game.save_and_exit() == 0);
    CHECK(home.turn() == turn);
}

TEST_CASE("without a usable terminal there is one clear line, and nothing is begun", "[terminal]") {
    const Home home;
    Program program = character(home);
    const std::string type = GENERATE("dumb", "xterm");
    program.environment["TERM"] = type;
    // ncurses leaks its own record of a terminal that it could not use.
    program.environment["LSAN_OPTIONS"] = "detect_leaks=0";
    program.reads_terminal = type != "xterm";
    GameProcess game{program};
    CHECK(game.await_exit() == 1);
    CHECK_THAT(game.last_words(), says(type == "xterm" ? "needs a terminal" : type) && !says("\n"));
    CHECK(game.is_restored());
    CHECK(home.files().empty());
}

TEST_CASE("lit, dark and remembered ground differ with few colours or none", "[terminal]") {
    const Home home;
    const std::string setting = GENERATE("256", "paper", "8", "vt100", "NO_COLOR");
    CAPTURE(setting);
    Program program = scenario(home, R"(light = "dark"
map = '''
##################
#...@............#
##################
''')",
                               {"--set", setting == "paper" ? "theme=paper" : "tips=false"});
    if (setting == "NO_COLOR") {
        program.environment["NO_COLOR"] = "1";
    } else if (setting == "8" || setting == "vt100") {
        program.environment["TERM"] = setting == "8" ? "xterm" : "vt100";
    }
    GameProcess game{program};
    game.await_map();
    const Pos near = game.cursor() + Pos{1, 0};
    const Pos far = game.cursor() + Pos{3, 0};
    // The lantern may start open or shuttered.
    game.type(game.glyph(far) == U'.' ? "" : "s");
    game.settle();
    REQUIRE(game.glyph(far) == U'.');
    const std::string lit = game.look(near);
    game.type("s");
    game.settle();
    const std::set<std::string> looks{lit, game.look(near), game.look(far)};
    CAPTURE(looks);
    CHECK(looks.size() == 3);
    if (setting == "NO_COLOR") {
        CHECK_THAT(lit, says("plain"));
    }
}

TEST_CASE("while nobody presses a key, nothing is written and the game never wakes", "[terminal]") {
    if (!path_exists("/proc/self/status")) {
        skip("it needs Linux's /proc");
        return;
    }
    const Home home;
    GameProcess game{character(home)};
    game.wait_turns(1);
    game.settle();
    game.await(
        [&] { return process_fact(game.pid(), "State").find("sleeping") != std::string::npos; },
        "the game to sleep");
    const std::string wakes = process_fact(game.pid(), "voluntary_ctxt_switches");
    CHECK_FALSE(game.listen(1100));
    CHECK(process_fact(game.pid(), "voluntary_ctxt_switches") == wakes);
}

} // namespace
} // namespace andon::test
