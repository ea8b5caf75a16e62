// One Night on the real binary: its saves, the daily contest, ghosts and beginning again.
#include "store/server/scores.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "terminal/game_process.hpp"

namespace andon::test {
namespace {

Program night(const Home& home, const std::string& name, std::vector<std::string> flags) {
    flags.insert(flags.end(), {"--name", name, "--campaign", "night"});
    return andon(home, flags);
}

void give_up(GameProcess& game) {
    game.wait_turns(1);
    game.type("Qyes\r");
    game.await("gave up");
}

/// Content in which the origin `doomed` dies of its first turn. A server's content is no mod.
std::vector<std::string> fatal_server(const ScratchFolder& content) {
    content.copy_game_content();
    content.write("data/origins/doomed.toml",
                  "[doomed]\nname = 'doomed man'\ndescription = 'Brief.'\nclass = 'ninja'\n"
                  "kit = [{ item = 'lantern', parts = ['red_paper'] }]\non_hero = 'doom'");
    content.write(
        "data/conditions/doom.toml",
        "[doom]\nname = 'doomed'\nreactions = [{ on = 'waits', effects = [{ harm = 99 }] }]");
    return {"--server", "--data-dir", content.path()};
}

void die(GameProcess& game) {
    game.await_map();
    game.type(".");
    game.await(
        [&] {
            if (game.shows("--more--")) {
                game.type(" ");
                game.listen(100);
            }
            return game.shows("Your lantern goes out");
        },
        "the ending");
}

std::vector<std::string> with(std::vector<std::string> flags, const Words& more) {
    flags.insert(flags.end(), more.begin(), more.end());
    return flags;
}

TEST_CASE("a dead hero is met in a later game, which replays without the ghost's file",
          "[terminal][ghosts]") {
    const Home home;
    const ScratchFolder content;
    const std::vector<std::string> server = fatal_server(content);
    {
        GameProcess first{night(home, "{Aki} %s", with(server, {"--origin", "doomed"}))};
        die(first);
        first.hang_up();
        first.await_exit();
    }
    const std::vector<std::string> ghosts = files_in(home.folders.ghosts(), ".ghost");
    REQUIRE(ghosts.size() == 1);
    const auto plays_and_replays = [&](const std::string& name, const Words& flags) {
        GameProcess game{night(home, name, with(with(server, {"--class", "samurai"}), flags))};
        game.wait_turns(2);
        CHECK(game.save_and_exit() == 0);
        return Words{"replay", home.folders.saves() + "/night/" + name + ".journal", "--facts",
                     "--data-dir", content.path()};
    };
    const Words seeded = plays_and_replays("Seeded", {"--seed", "5"});
    const Words haunted = plays_and_replays("Ben", {});
    remove_file(ghosts.front());

    const CommandResult replay = tool(haunted);
    CHECK(replay.status == 0);
    CHECK_THAT(replay.out, says(R"("fact":"ghost_rose","name":"{Aki} %s")"));
    CHECK_THAT(tool(seeded).out, says("level_entered") && !says("ghost_rose"));
}

TEST_CASE("one key begins again on the same terms", "[terminal]") {
    const Home home;
    const ScratchFolder content;
    GameProcess game{
        night(home, "Aki", with(fatal_server(content), {"--origin", "doomed", "--telling", "1"}))};
    die(game);
    game.type("\x1b");
    game.await("What now?");
    game.type("t");
    die(game);
    game.hang_up();
    game.await_exit();
    const std::vector<view::ScoreEntry> scores = store::read_scores(home.folders).nights;
    REQUIRE(scores.size() == 2);
    CHECK(scores[0].terms == "doomed, telling 1");
    CHECK(scores[1].terms == scores[0].terms);
}

TEST_CASE("a name has a road, a night and a daily night at once", "[terminal]") {
    const Home home;
    const std::array<Words, 3> games{Words{"--campaign", "road", "--class", "samurai"},
                                     Words{"--campaign", "night", "--class", "samurai"},
                                     Words{"--campaign", "night", "--daily"}};
    std::vector<int> turns;
    for (const Words& flags : games) {
        GameProcess game{andon(home, with(flags, {"--name", "Aki"}))};
        turns.push_back(game.wait_turns(static_cast<int>(turns.size()) + 1));
        CHECK(game.save_and_exit() == 0);
    }
    for (std::size_t index = 0; index < games.size(); ++index) {
        GameProcess game{andon(home, with(games.at(index), {"--name", "Aki"}))};
        CHECK(game.await_map() == turns[index]);
    }
    GameProcess title{andon(home)};
    title.await("Continue");
    title.type("c");
    title.await("Aki, One Night");
    CHECK(title.shows("Aki, daily night"));
}

TEST_CASE("the daily night has one scored try, and a result to paste", "[terminal][contest]") {
    const Home home;
    {
        GameProcess game{night(home, "Aki", {"--daily"})};
        game.await("Everyone has the same night");
        give_up(game);
        game.type("\x1b");
        game.await("To paste to a friend");
        game.type(" ");
        game.await("yours is number 1");
        game.type("\x1b");
        CHECK(game.await_exit() == 0);
        CHECK_THAT(game.last_words(), says("Andon, the night of 20") && says("************"));
    }
    {
        GameProcess game{night(home, "Aki", {"--daily"})};
        game.await("for practice");
        give_up(game);
        game.hang_up();
        game.await_exit();
    }
    const store::Scores scores = store::read_scores(home.folders);
    REQUIRE(scores.by_day.size() == 1);
    CHECK(scores.by_day.begin()->second.size() == 1);
    CHECK(scores.seeded.size() == 1);
    CHECK(scores.daily.empty());
}

TEST_CASE("a new player is offered one thing, and the book opens the rest", "[terminal][book]") {
    const Home home;
    {
        GameProcess game{andon(home)};
        game.await("Tutorial: start here");
        CHECK_FALSE(game.shows("daily"));
        game.type("1");
        game.await("Your name");
        game.type("Aki\r");
        game.await("best to learn with");
        game.type("\r");
        give_up(game);
        game.hang_up();
        game.await_exit();
    }
    GameProcess game{andon(home)};
    game.await("The daily night");
    game.type("b");
    game.await("Things that woke");
    game.type("\x1b");
    game.await("The daily night");
    game.type("\r");
    game.await("Your name");
    game.type("Aki\r");
    game.await("Your class");
    game.type("\r");
    game.await("Vow: none");
    CHECK_FALSE(game.shows("Telling"));
    game.type("vb");
    game.await("Origin: none");
    game.type("b");
    game.await_map();
    CHECK(game.save_and_exit() == 0);
    store::Folders shelf = home.folders;
    shelf.shelf = "night";
    CHECK(store::recover(home.rules, shelf.paths_of("Aki")).game->knowledge().terms.vow);
}

TEST_CASE("terms that make no sense are refused with the cause", "[terminal]") {
    const Home home;
    const auto [flags, cause] =
        GENERATE(std::pair{Words{"--campaign", "nigth"}, "Did you mean \"night\"?"},
                 std::pair{Words{"--vow", "silence"}, "there is no vow"},
                 std::pair{Words{"--telling", "11"}, "--telling"},
                 std::pair{Words{"--campaign", "night", "--daily", "--telling", "1"},
                           "cannot be used together"});
    const CommandResult result = run_command(andon(home, flags).command);
    CHECK(result.status == 2);
    CHECK_THAT(result.err, says(cause));
}

TEST_CASE("a game of any other campaign is found again by its name", "[terminal]") {
    const Home home;
    GameProcess first{character(home, {"--campaign", "first_edition"})};
    const int turn = first.wait_turns(2);
    REQUIRE(first.save_and_exit() == 0);
    GameProcess again{andon(home, {"--name", home.name})};
    CHECK(again.await_map() == turn);
}

} // namespace
} // namespace andon::test
