#include "support/catch.hpp"
#include "support/skip.hpp"
#include "terminal/game_process.hpp"

namespace andon::test {
namespace {

TEST_CASE("a terminal that terminfo does not know is taken for an xterm", "[terminal]") {
    const Home home;
    Program program = character(home);
    program.environment["TERM"] = "no-such-terminal";
    // ncurses leaks its own record of a terminal that it could not find.
    program.environment["LSAN_OPTIONS"] = "detect_leaks=0";
    GameProcess game{program};
    game.wait_turns(1);
    CHECK(game.save_and_exit() == 0);
    CHECK(game.is_restored());
}

TEST_CASE("without a second screen, the farewell is not printed over the map", "[terminal]") {
    const Home home;
    Program program = character(home);
    program.environment["TERM"] = GENERATE("linux", "vt100");
    GameProcess game{program};
    game.await_map();
    CHECK(game.save_and_exit() == 0);
    CHECK_THAT(game.screen(), says("saved") && !says("HP ") && !says("@"));
}

TEST_CASE("with the mouse off, the terminal is told not to send the wheel as arrows",
          "[terminal]") {
    const Home home;
    GameProcess game{character(home, {"--set", "mouse=false"})};
    game.await_map();
    CHECK(game.transcript().substr(game.transcript().rfind("[?1007"), 7) == "[?1007l");
    CHECK(game.save_and_exit() == 0);
    CHECK(game.transcript().substr(game.transcript().rfind("[?1007"), 7) == "[?1007r");
}

TEST_CASE("highlights show where terminfo says that they disturb colours", "[terminal]") {
    if (!path_exists("/usr/bin/tic")) {
        skip("it needs tic");
        return;
    }
    const Home home;
    Program program = character(home);
    // PuTTY's own entry is often not installed.
    const std::string entry =
        home.scratch.write("entry", "like-putty|as PuTTY,\n\tncv#22, use=xterm-256color,\n");
    program.environment["TERM"] = "like-putty";
    program.environment["TERMINFO"] = entry + ".compiled";
    program.command.insert(
        program.command.begin(),
        {"/bin/sh", "-c", R"(/usr/bin/tic -o "$TERMINFO" "$0" && exec "$@")", entry});
    GameProcess game{program};
    game.await_map();
    game.open("\r");
    game.await([&] { return game.look(game.cursor()).ends_with("reverse"); }, "the highlight");
    CHECK_THAT(game.look(game.cursor()), !says("plain"));
}

} // namespace
} // namespace andon::test
