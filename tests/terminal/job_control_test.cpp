#include "support/catch.hpp"
#include "terminal/game_process.hpp"

#include <csignal>
#include <fstream>

namespace andon::test {
namespace {

/// The game as a job of a shell. When it stops, the shell takes the line modes back, waits for
/// Enter, and runs `then`.
Program as_job(const Home& home, const std::string& then) {
    Program shell = character(home);
    shell.environment["PID_FILE"] = home.scratch.write("pid", "");
    const std::string script = R"(/bin/sh -c 'echo $$ >"$PID_FILE"; exec "$@"' sh "$@"
stty sane; echo at the prompt; read -r _; )";
    shell.command.insert(shell.command.begin(), {"/bin/sh", "-mc", script + then, "sh"});
    return shell;
}

void signal_job(const Program& shell, int number) {
    pid_t pid = 0;
    std::ifstream{shell.environment.at("PID_FILE")} >> pid;
    REQUIRE(pid > 1);
    kill(pid, number);
}

TEST_CASE("a game stopped by a signal plays on after fg", "[terminal]") {
    const Home home;
    const int signal = GENERATE(SIGTSTP, SIGSTOP);
    const std::string then = GENERATE("fg", "bg; sleep 0.2; fg");
    CAPTURE(signal, then);
    const Program shell = as_job(home, then);
    GameProcess game{shell};
    const int turn = game.wait_turns(1);
    signal_job(shell, signal);
    game.await("at the prompt");
    CHECK((signal == SIGSTOP || game.is_restored()));
    game.type("\n");
    game.await([&] { return !game.shows("at the prompt") && game.turn_shown(); }, "a redraw");
    CHECK(game.wait_turns(1) == turn + 1);
    CHECK(game.save_and_exit() == 0);
    CHECK(game.is_restored());
}

TEST_CASE("a stopped game that is killed saves and ends", "[terminal]") {
    const Home home;
    const int signal = GENERATE(0, SIGTSTP, SIGSTOP);
    CAPTURE(signal);
    // An interactive shell's `kill %1` sends both signals.
    const Program shell = as_job(home, R"sh(pid=$(cat "$PID_FILE"); kill $pid; kill -CONT $pid
while kill -0 $pid 2>/dev/null; do sleep 0.1; done; echo it has ended; read -r _)sh");
    GameProcess game{shell};
    const int turn = game.wait_turns(2);
    if (signal == 0) {
        game.type("\x1a");
    } else {
        signal_job(shell, signal);
    }
    game.await("at the prompt");
    game.type("\n");
    game.await("it has ended");
    CHECK(game.is_restored());
    CHECK(home.recovered().moves_replayed == 0);
    CHECK(home.turn() == turn);
}

TEST_CASE("a window enlarged while the game is suspended is redrawn exactly", "[terminal]") {
    const Home home;
    GameProcess game{as_job(home, "fg")};
    game.await_map();
    game.type("\x1a");
    game.await("at the prompt");
    game.resize({100, 40});
    const std::size_t written = game.transcript().size();
    game.type("\n");
    game.await_map();
    CHECK_THAT(game.transcript().substr(written), !says("\x1b[1;24r"));
    const std::string resumed = game.screen();
    game.resize({100, 40});
    game.type("\x0c");
    game.await([&] { return game.screen() == resumed; }, "the same screen:\n" + resumed);
    CHECK(game.save_and_exit() == 0);
}

} // namespace
} // namespace andon::test
