// The data/ and maps/ of 1.0.0, as a mod that was made from them still has them.
#include "base/files.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "terminal/game_process.hpp"

namespace andon::test {
namespace {

TEST_CASE("the content of 1.0.0 passes check", "[terminal][released]") {
    const ScratchFolder content;
    unpack_released_content(content);
    const CommandResult check = tool({"check", "--data-dir", content.path()});
    CHECK(check.err.empty());
    CHECK(check.status == 0);
    CHECK_THAT(check.out, says("The content is sound."));
}

TEST_CASE("a game on the content of 1.0.0 starts, moves and resumes", "[terminal][released]") {
    const ScratchFolder content;
    unpack_released_content(content);
    const Home home;
    const Program program = character(home, {"--data-dir", content.path()});
    GameProcess game{program};
    const int first_turn = game.await_map();
    const Pos start = game.cursor();
    game.type("l");
    game.await_turn(first_turn + 1);
    CHECK((game.cursor() != start));
    const int turn = game.wait_turns(3);
    CHECK(game.save_and_exit() == 0);
    CHECK(GameProcess{program}.await_map() == turn);
}

TEST_CASE("the tutorial of 1.0.0 starts, and a mod without one says so", "[terminal][released]") {
    const ScratchFolder content;
    unpack_released_content(content);
    const Home home;
    const Program program = andon(home, {"--tutorial", "--data-dir", content.path()});
    GameProcess with{program};
    with.await("You are a warrior monk");

    remove_file(content.path() + "/data/tutorial.toml");
    GameProcess without{program};
    CHECK(without.await_exit() == 1);
    CHECK_THAT(without.last_words(), says("has no tutorial"));
}

} // namespace
} // namespace andon::test
