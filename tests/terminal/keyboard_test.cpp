#include "support/catch.hpp"
#include "support/skip.hpp"
#include "terminal/game_process.hpp"

#include <chrono>
#include <thread>

namespace andon::test {
namespace {

constexpr std::string_view room = R"(map = '''
#######
#.....#
#.....#
#..@..#
#.....#
#.....#
#######
''')";

TEST_CASE("the arrows and the keypad move, in each form that terminals send", "[terminal]") {
    const Home home;
    GameProcess game{scenario(home, room)};
    int turn = game.await_map();
    // Each row goes from the keypad's 1 to its 9.
    const std::vector<std::vector<std::string>> keypads{
        {"1", "2", "3", "4", "5", "6", "7", "8", "9"},
        {"\x1bOq", "\x1bOr", "\x1bOs", "\x1bOt", "\x1bOu", "\x1bOv", "\x1bOw", "\x1bOx", "\x1bOy"},
        {"\x1b[F", "\x1b[B", "\x1b[6~", "\x1b[D", "\x1b[E", "\x1b[C", "\x1b[H", "\x1b[A",
         "\x1b[5~"},
        {"\x1b[4~", "\x1bOB", "\x1b[6~", "\x1bOD", "\x1bOE", "\x1bOC", "\x1b[1~", "\x1bOA",
         "\x1b[5~"}};
    for (const std::vector<std::string>& keypad : keypads) {
        for (const int key : {0, 8, 1, 7, 2, 6, 3, 5, 4}) {
            CAPTURE(keypad[key].substr(keypad[key].size() > 1 ? 1 : 0));
            const Pos before = game.cursor();
            game.type(keypad[key]);
            game.await_turn(++turn);
            CHECK(game.cursor() == before + Pos{key % 3 - 1, 1 - key / 3});
        }
    }
}

TEST_CASE("Esc alone closes a menu, and an arrow in pieces is still an arrow", "[terminal]") {
    using namespace std::chrono_literals;
    const Home home;
    // A busy machine may stretch the gap past what the game allows. That try then proves nothing.
    for (bool gap_was_short = false; !gap_was_short;) {
        GameProcess game{scenario(home, room)};
        const int turn = game.await_map();
        REQUIRE(game.settle() == turn);
        const Pos before = game.cursor();
        const auto began = std::chrono::steady_clock::now();
        game.type("\x1b");
        std::this_thread::sleep_for(10ms);
        game.type("[");
        gap_was_short = std::chrono::steady_clock::now() - began < 15ms;
        std::this_thread::sleep_for(10ms);
        game.type("C");
        if (gap_was_short) {
            game.await_turn(turn + 1);
            CHECK(game.cursor() == before + Pos{1, 0});
        }
    }
}

TEST_CASE("both backspaces erase, and a paste is text, in the name prompt", "[terminal]") {
    const Home home;
    GameProcess game{andon(home, {"--class", "samurai"})};
    game.await("New game");
    game.type("nKexx\x08\x7f\x1b[200~nji\x1b[201~\r");
    game.await_map();
    CHECK(store::saved_names(home.folders) == std::vector<std::string>{"Kenji"});
}

TEST_CASE("both backspaces erase in the prompt that abandons a game", "[terminal]") {
    const Home home;
    GameProcess game{scenario(home, room)};
    game.await_map();
    game.type("Qyexx\x08\x7fs\r");
    game.await("gave up");
    CHECK(game.shows("Esc"));
}

TEST_CASE("no part of a paste or of an unknown key is read as a command", "[terminal]") {
    const Home home;
    GameProcess game{scenario(home, room)};
    const int turn = game.await_map();
    const Pos start = game.cursor();
    CHECK_THAT(game.transcript(), says("\x1b[?2004h"));
    const std::vector<std::string> strays{"\x1b[200~hjkl.5\rQyes\rS\x1b[201~",
                                          "\x1bOP",
                                          "\x1b[15~",
                                          "\x1b[24;5~",
                                          "\x1b[[A",
                                          "\x1b[2~",
                                          "\x1b[?62;4;6c",
                                          "\x1b[99;1;2u",
                                          "\x1b]11;rgb:1111/2222/3333\x1b\\",
                                          "\x1bh",
                                          "\u00e9\u706f\U0001f3ee",
                                          "\xff\xfe",
                                          std::string(1, '\0'),
                                          "\x1c"};
    for (std::size_t index = 0; index < strays.size(); ++index) {
        CAPTURE(index);
        game.type(strays[index]);
        REQUIRE(game.settle() == turn);
        REQUIRE(game.cursor() == start);
    }
}

TEST_CASE("Ctrl-S does not freeze the screen", "[terminal]") {
    const Home home;
    GameProcess game{scenario(home, room)};
    const int turn = game.await_map();
    game.type("\x13");
    CHECK(game.wait_turns(1) == turn + 1);
}

TEST_CASE("Ctrl-C ten times costs nothing, and offers to save and exit", "[terminal]") {
    const Home home;
    GameProcess game{character(home)};
    const int turn = game.wait_turns(2);
    game.type(std::string(10, '\x03'));
    CHECK(game.wait_turns(1) == turn + 1);
    game.type("\x03");
    game.await("Save and exit?");
    game.type("Y");
    CHECK(game.await_exit() == 0);
    CHECK(home.turn() == turn + 1);
}

TEST_CASE("the cursor rests on the hero, the target or the chosen line", "[terminal]") {
    const Home home;
    GameProcess game{scenario(home, room)};
    game.await_map();
    const Pos hero = game.cursor();
    game.type("xll");
    game.await([&] { return game.cursor() == hero + Pos{2, 0}; }, "the cursor on the target");
    game.type("\x1b");
    game.await_map();

    game.open("\r");
    const auto on_chosen_line = [&] { return game.look(game.cursor()).ends_with("reverse"); };
    game.await(on_chosen_line, "the cursor on the first line");
    const Pos first = game.cursor();
    game.type("\x1b[B");
    game.await([&] { return game.cursor() == first + Pos{0, 1}; }, "the cursor on the next line");
    CHECK(on_chosen_line());
}

TEST_CASE("an arrow whose bytes come slowly is an arrow, and nothing else", "[terminal]") {
    using namespace std::chrono_literals;
    const Home home;
    Program program = scenario(home, room);
    const bool is_patient = GENERATE(false, true);
    if (is_patient) {
        program.environment["ESCDELAY"] = "10000";
    }
    // As above, a try that a busy machine has stretched proves nothing.
    for (bool gaps_were_short = false; !gaps_were_short;) {
        GameProcess game{program};
        const int turn = game.await_map();
        const Pos before = game.cursor();
        const auto began = std::chrono::steady_clock::now();
        game.type("\x1b");
        std::this_thread::sleep_for(is_patient ? 700ms : 60ms);
        game.type("[");
        std::this_thread::sleep_for(60ms);
        game.type("B");
        gaps_were_short = std::chrono::steady_clock::now() - began < (is_patient ? 5000ms : 200ms);
        if (gaps_were_short) {
            game.await_turn(turn + 1);
            CHECK(game.cursor() == before + Pos{0, 1});
        }
    }
}

TEST_CASE("the rest of a paste that stalls is not played", "[terminal]") {
    const Home home;
    GameProcess game{scenario(home, room)};
    const int turn = game.await_map();
    game.type("\x1b[200~hh");
    std::this_thread::sleep_for(std::chrono::milliseconds{800});
    game.type("jj..\x1b[201~");
    CHECK(game.settle() == turn);
}

TEST_CASE("Ctrl-C gets out of a paste that never ends", "[terminal]") {
    const Home home;
    GameProcess game{character(home)};
    game.await_map();
    game.type("\x1b[200~hh");
    game.await(
        [&] {
            game.type("\x03");
            while (game.listen(300)) {
            }
            return game.shows("Save and exit?");
        },
        "the question");
    CHECK(game.shows("Save and exit?"));
}

TEST_CASE("in tmux, Esc and a quick key are Esc and then the key", "[terminal]") {
    const std::string tmux = "/usr/bin/tmux";
    if (!path_exists(tmux)) {
        skip("it needs tmux");
        return;
    }
    const Home home;
    Program program = scenario(home, room);
    // The server ends with its client, even if the test fails.
    const std::string settings = home.scratch.write(
        "tmux.conf", "set -g status off\nset -s escape-time 500\nset -s exit-unattached on\n");
    program.environment["TMUX_TMPDIR"] = settings.substr(0, settings.rfind('/'));
    program.command.insert(program.command.begin(), {tmux, "-L", "andon", "-f", settings, "new"});
    GameProcess game{program};
    int turn = game.await_map();
    for (const std::string step : {"l", "\x1b[C"}) {
        const Pos before = game.cursor();
        game.open("i");
        game.type("\x1b" + step);
        game.await_turn(++turn);
        CHECK(game.cursor() == before + Pos{1, 0});
    }
}

TEST_CASE("rxvt's Shift-Home runs", "[terminal]") {
    const Home home;
    GameProcess game{scenario(home, room)};
    game.await_map();
    const Pos corner = game.cursor() - Pos{2, 2};
    game.type("\x1b[7$");
    game.await([&] { return game.turn_shown() && game.cursor() == corner; },
               "the hero in the corner");
    CHECK(game.glyph(corner) == U'@');
}

TEST_CASE("a name of blanks is refused", "[terminal]") {
    Home home;
    home.name = GENERATE("\u3000\u3000", "\u00a0", "\u2003 \u2800", "\u3164", "\u0301");
    GameProcess game{character(home)};
    CHECK(game.await_exit() != 0);
    CHECK_THAT(game.transcript(), says("must not be blank"));
}

} // namespace
} // namespace andon::test
