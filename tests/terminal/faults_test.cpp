#include "support/catch.hpp"
#include "terminal/game_process.hpp"

#include <sys/stat.h>

#include <csignal>

namespace andon::test {
namespace {

struct Refusal {
    std::vector<std::string> flags;
    std::string cause;
};

void check_refused(const Program& program, int status, const std::string& cause) {
    CAPTURE(cause);
    GameProcess game{program};
    CHECK(game.await_exit() == status);
    CHECK(game.last_words().starts_with("andon: "));
    CHECK_THAT(game.last_words(), says(cause) && !says("\n") && !says("internal error"));
    CHECK(game.is_restored());
}

TEST_CASE("a wrong flag gets one line and status 2, and nothing is written", "[terminal]") {
    const Home home;
    for (const Refusal& wrong : std::vector<Refusal>{
             {{"--sead", "1"}, "\"seed\""},
             {{"--nam", "Jiro"}, "no flag --nam"},
             {{"--seed=-1"}, "whole number"},
             {{"--seed", "99999999999999999999"}, "whole number"},
             {{"--seed", "1", "--daily"}, "together"},
             {{"--seed"}, "seed"},
             {{"--name", "--debug"}, "name"},
             {{"--class", "samuri"}, "\"samurai\""},
             {{"--scores", "--class", "ninjer"}, "\"ninja\""},
             {{"--set", "tips"}, "KEY=VALUE"},
             {{"--set", "tips=perhaps"}, "true or false"},
             {{"Jiro"}, "not expected"},
             {{"--server"}, "--name or --key"},
             {{"--server", "--name", "Jiro", "--debug"}, "together"},
             {{"--server", "--name", "Jiro", "--idle-limit", "soon"}, "whole number"},
             {{"--key", "SHA256:x"}, "needs --server"},
             {{"--watch", "Jiro", "--tutorial"}, "together"},
             {{"--name", "a\tb"}, "control characters"},
             {{"--name", "a\x1b[2Jb"}, "control characters"},
             {{"--name", std::string(200, 'x')}, "at most 20"},
             {{"--\x1b[2J"}, "no flag --?[2J"}}) {
        check_refused(andon(home, wrong.flags), 2, wrong.cause);
    }
    CHECK_FALSE(path_exists(home.folders.user));
}

TEST_CASE("a file that cannot be used gets one line and status 1", "[terminal]") {
    const Home home;
    const std::string& here = home.scratch.path();
    const std::string pipe = here + "/pipe";
    mkfifo(pipe.c_str(), 0600);
    const ScratchFolder mod;
    mod.copy_game_content();
    mod.write("data/items/more.toml", "[aa]\nname = = 3\n");
    for (const Refusal& wrong : std::vector<Refusal>{
             {{"--scenario", here + "/none.toml"}, "No such file"},
             {{"--scenario", here}, "not a file"},
             {{"--scenario", pipe}, "not a file"},
             {{"--scenario", home.scratch.write("a.toml", "\nmap = [}")}, "a.toml:2"},
             {{"--scenario", home.scratch.write("b.toml", "map = '..'")}, "needs an @"},
             {{"--watch", "Nobody"}, "Nobody has no game"},
             {{"--replay", pipe}, "not a file"},
             {{"--data-dir", here}, "data/ and maps/"},
             {{"--data-dir", mod.path()}, "more.toml:2"}}) {
        check_refused(andon(home, wrong.flags), 1, wrong.cause);
    }
    home.scratch.write("user", "a file where the folder should be");
    check_refused(character(home), 1, "cannot make the folder");
}

TEST_CASE("help, the version and the scores need no terminal", "[terminal]") {
    const Home home;
    for (const Refusal& each : std::vector<Refusal>{
             {{"--help"}, "--user-dir"}, {{"--version"}, "andon "}, {{"--scores"}, "No game"}}) {
        Program program = andon(home, each.flags);
        program.reads_terminal = false;
        program.environment.clear();
        GameProcess game{program};
        CHECK(game.await_exit() == 0);
        CHECK_THAT(game.transcript(), says(each.cause));
    }
}

TEST_CASE("a crash restores the terminal, keeps the game and says what to send", "[terminal]") {
    const Home home;
    GameProcess game{character(home)};
    const int turn = game.wait_turns(3);
    const int signal = GENERATE(SIGSEGV, SIGABRT);
    game.signal(signal);
    CHECK(game.await_exit() == 128 + signal);
    CHECK(game.is_restored());
    CHECK_THAT(game.last_words(),
               says("internal error") && says(".journal") && says(home.folders.saves()));
    CHECK(home.turn() == turn);
}

} // namespace
} // namespace andon::test
