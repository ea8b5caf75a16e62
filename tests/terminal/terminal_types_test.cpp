#include "support/catch.hpp"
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

} // namespace
} // namespace andon::test
