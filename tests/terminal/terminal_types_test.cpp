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

} // namespace
} // namespace andon::test
