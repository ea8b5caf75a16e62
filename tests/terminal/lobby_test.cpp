#include "base/text.hpp"
#include "store/administration.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/server.hpp"
#include "terminal/game_process.hpp"

#include <csignal>

namespace andon::test {
namespace {

Program visit(const Server& server, const std::string& name, std::string_view settings = "") {
    return andon(server, {"--server", "--key", "key of " + name, "--class", "samurai",
                          "--shared-dir", server.folders.shared, "--settings",
                          server.scratch.write(name + ".toml", settings)});
}

int enter_game(GameProcess& player) {
    player.await("Welcome");
    player.type("p");
    return player.await_map();
}

TEST_CASE("the lobby shows the operator's words, recent games, and anyone's morgue", "[terminal]") {
    const Server server;
    server.enrol("Ann");
    server.log({.name = "Bo", .won = true, .cause = "relit the lanterns"});
    server.finish_game("Jiro");
    GameProcess lobby{visit(server, "Ann", "motd = 'Mind the well'\ncontact = 'Ask at the inn'")};
    lobby.await("Quit");
    CHECK_THAT(lobby.screen(), says("Mind the well") && says("Ask at the inn") &&
                                   says("Bo, relit the lanterns") && !says("Jiro"));
    lobby.type("ajiro\r");
    lobby.await("Jiro, samurai, gave up");
    lobby.type("\rr");
    lobby.await("T:");
    lobby.type("q");
    lobby.await("Jiro, samurai, gave up");
    lobby.type("\rm");
    lobby.await("Jiro, a level 1 samurai");
}

TEST_CASE("a player sees the watchers come and go, and reads what they write", "[terminal]") {
    const Server server;
    server.enrol("Jiro");
    server.enrol("Ann");
    GameProcess player{visit(server, "Jiro", "site_address = 'https://example.org/'")};
    enter_game(player);
    player.wait_turns(1);
    GameProcess watcher{visit(server, "Ann")};
    watcher.await("Welcome");
    watcher.type("w");
    watcher.await("Jiro, level 1");
    watcher.type("\r");
    player.await("1 watching");
    watcher.type("mbehind you\r");
    watcher.await("Sent: behind you");
    player.wait_turns(1);
    CHECK(player.shows("Mail from Ann: behind you"));

    const std::string site = server.scratch.path() + "/www";
    REQUIRE(tool({"site", server.folders.shared, site}).status == 0);
    CHECK_THAT(bytes_of(site + "/index.html"), says("Jiro, level 1 samurai"));

    watcher.signal(SIGKILL);
    player.await([&] { return !player.shows("watching"); }, "the watcher to go");
    player.type("Qyes\r");
    player.await("https://example.org/games/");
}

TEST_CASE("a key may have only so many connections", "[terminal]") {
    const Server server;
    const Program program = visit(server, "Jiro", "connections_per_key = 1");
    GameProcess first{program};
    first.await("Choose your name");
    GameProcess second{program};
    CHECK(second.await_exit() == 1);
    CHECK_THAT(second.last_words(), says("this key has 1 connection open"));
    first.signal(SIGKILL);
    first.await_exit();
    GameProcess third{program};
    third.await("Choose your name");
}

TEST_CASE("a second key is added with the code that the lobby shows", "[terminal]") {
    const Server server;
    server.enrol("Jiro");
    GameProcess first{visit(server, "Jiro")};
    first.await("Welcome");
    first.type("k");
    first.await("tell nobody");
    const std::string screen = first.screen();
    const std::size_t code = screen.find_first_of("0123456789", screen.find("this code:"));
    GameProcess second{visit(server, "laptop")};
    second.await("Choose your name");
    second.type(screen.substr(code, 14) + "\r");
    second.await("Welcome, Jiro");
}

TEST_CASE("a player who is kicked, banned or renamed in a game loses no move", "[terminal]") {
    Server server;
    server.enrol("Jiro");
    GameProcess player{visit(server, "Jiro")};
    enter_game(player);
    const int turn = player.wait_turns(3);
    CHECK(store::list_players(server.folders).at(0).connections == 1);
    SECTION("kicked") {
        CHECK(store::kick(server.folders, "jiro") == 1);
    }
    SECTION("banned, while stuck") {
        player.signal(SIGSTOP);
        store::ban(server.folders, "jiro");
    }
    SECTION("renamed") {
        store::rename_player(server.folders, "jiro", server.name = "Taro");
    }
    player.await_exit();
    CHECK(server.turn() == turn);
}

} // namespace
} // namespace andon::test
