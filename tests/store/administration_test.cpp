#include "base/text.hpp"
#include "store/administration.hpp"
#include "store/book.hpp"
#include "store/enrolment.hpp"
#include "store/past_runs.hpp"
#include "store/server/scores.hpp"
#include "support/catch.hpp"
#include "support/server.hpp"

#include <filesystem>

namespace andon::test {
namespace {

using Names = std::vector<std::string>;

Names scorers(const Server& server, const store::Period& period = {}) {
    Names names;
    for (const view::ScoreEntry& entry : store::read_scores(server.folders, "", period).main) {
        names.push_back(entry.name);
    }
    return names;
}

std::string refusal(const Server& server, const std::string& key, const std::string& typed,
                    const store::ServerSettings& settings = {}) {
    return store::claim_name(server.folders, key, typed, settings).value_or("");
}

TEST_CASE("a server publishes each morgue and recording, and nothing private", "[store]") {
    const Server server;
    const std::string run = server.finish_game("Jiro");
    const auto live = server.play("Ann");
    live->after_frame();

    const store::PastRun game = store::public_runs(server.folders, "JIRO").at(0);
    CHECK(game.morgue == server.folders.shared + "/morgue/Jiro-" + run + ".txt");
    CHECK_THAT(bytes_of(game.morgue), says("gave up"));
    CHECK(path_exists(server.folders.shared + "/replays/Jiro-" + run + ".replay"));
    REQUIRE(path_exists(server.folders.shared + "/live/ann.path"));
    for (const std::string& path : files_below(server.folders.shared, "")) {
        CHECK_THAT(is_folder(path) ? "" : bytes_of(path), !says(server.scratch.path()));
    }
}

TEST_CASE("games from before there were public ones are published, once", "[store]") {
    const Server server;
    server.finish_game("Jiro");
    store::remove_score(server.folders, server.finish_game("Ann"));
    std::filesystem::remove_all(server.folders.published().morgues());
    CHECK(store::publish_past_games(server.folders) == 1);
    CHECK(store::publish_past_games(server.folders) == 0);
    CHECK(files_in(server.folders.published().morgues(), ".txt").size() == 1);
}

TEST_CASE("a new name has the keys, the saved game, the book and the scores of the old",
          "[store]") {
    const Server server;
    server.enrol("Jiro");
    server.enrol("Jiro-2");
    server.finish_game("Jiro");
    server.finish_game("Jiro-2");
    wait_turns(*server.play("Jiro"), 5);
    const int turn = server.turn();
    const std::string log = bytes_of(server.folders.log());
    const std::string name = GENERATE("Taro", "JIRO");

    store::rename_player(server.folders, "jiro", name);
    CHECK(store::name_of_key(server.folders, "key of Jiro") == name);
    CHECK(store::saved_names(server.folders) == Names{name});
    CHECK(server.play(name)->game().knowledge().calendar.turn == turn);
    CHECK_FALSE(store::read_book(store::book_path(server.folders, store::Venue::server, name))
                    .best.empty());
    CHECK(bytes_of(server.folders.log()) == log);

    server.finish_game(name);
    CHECK(std::ranges::count(scorers(server), name) == 2);
    CHECK(store::past_runs(server.folders, name).size() == 2);
    CHECK(store::past_runs(server.folders, "Jiro-2").size() == 1);
    CHECK(path_exists(store::public_runs(server.folders, name).at(1).morgue));
}

TEST_CASE("a name that was freed comes without its last holder's games", "[store]") {
    const Server server;
    server.enrol("Jiro");
    server.finish_game("Jiro");
    if (GENERATE(true, false)) {
        store::rename_player(server.folders, "Jiro", "Taro");
    } else {
        remove_file(server.folders.accounts() + "/jiro.name");
    }
    CHECK(refusal(server, "another key", "Jiro").empty());
    CHECK(store::past_runs(server.folders, "Jiro").empty());
    CHECK(store::public_runs(server.folders, "Jiro").empty());
    CHECK(path_exists(store::public_runs(server.folders).at(0).morgue));
}

TEST_CASE("what makes no sense is refused, and changes nothing", "[store]") {
    const Server server;
    server.enrol("Jiro");
    server.enrol("Ann");
    const auto before = server.files();
    const store::Folders& folders = server.folders;
    CHECK_THROWS_WITH(store::rename_player(folders, "Jiro", "ANN"), says("Ann belongs"));
    CHECK_THROWS_WITH(store::rename_player(folders, "Jiro", "../x"), says("only the letters"));
    CHECK_THROWS_WITH(store::ban(folders, "Jrio"), says("no player \"Jrio\""));
    CHECK_THROWS_WITH(store::kick(folders, ""), says("no player"));
    CHECK_THROWS_WITH(store::add_key(folders, "Jiro", "key of Ann"), says("belongs to Ann"));
    CHECK_THROWS_WITH(store::remove_score(folders, "123"), says("no run"));
    CHECK(server.files() == before);
}

TEST_CASE("a ban holds for every key and through a renaming, until it is lifted", "[store]") {
    const Server server;
    server.enrol("Jiro");
    store::add_key(server.folders, "JIRO", "second");
    store::ban(server.folders, "jiro");
    store::rename_player(server.folders, "Jiro", "Taro");
    const auto enter = [&] {
        store::Visit{server.folders, {.contact = "Write to the inn."}, "second"}.enter_as("Taro");
    };
    CHECK_THROWS_WITH(enter(), "Taro is banned from this server. Write to the inn.");
    CHECK(store::list_players(server.folders).at(0).account.banned);
    store::unban(server.folders, "Taro");
    CHECK_NOTHROW(enter());
}

TEST_CASE("a removed score is in no table, and its player keeps the morgue", "[store]") {
    const Server server;
    const std::string run = server.finish_game("Jiro");
    server.finish_game("Ann");
    CHECK(store::remove_score(server.folders, run).name == "Jiro");
    CHECK(scorers(server) == Names{"Ann"});
    CHECK(store::public_runs(server.folders).size() == 1);
    CHECK(files_in(server.folders.published().replays(), "").size() == 1);
    CHECK(store::past_runs(server.folders, "Jiro").size() == 1);
}

TEST_CASE("a code adds one key to a name, however it is spaced", "[store]") {
    const Server server;
    server.enrol("Jiro");
    const std::string old = store::make_key_code(server.folders, "Jiro");
    const std::string code = store::make_key_code(server.folders, "Jiro");
    CHECK_THAT(refusal(server, "second", old), says("code is wrong"));
    CHECK(refusal(server, "second", replaced(code, " ", GENERATE(" ", "", "-"))).empty());
    CHECK(store::name_of_key(server.folders, "second") == "Jiro");
    CHECK(store::name_of_key(server.folders, "key of Jiro") == "Jiro");
    CHECK_THAT(refusal(server, "third", code), says("used"));

    server.scratch.write("user/players/jiro.code", "code=111122223333\ttime=1700000000\n");
    CHECK_THAT(refusal(server, "third", "1111 2222 3333"), says("too old"));
}

TEST_CASE("forbidden names are refused, and so are too many in an hour", "[store]") {
    const Server server;
    const store::ServerSettings settings{.new_names_per_hour = 2,
                                         .forbidden_names = {"root", "*Admin*"}};
    server.scratch.write("user/accounts/new-names", "time=1700000000\tname=Old\n");
    CHECK_THAT(refusal(server, "1", "ROOT", settings), says("not allowed"));
    CHECK_THAT(refusal(server, "1", "the_admin_", settings), says("not allowed"));
    CHECK(refusal(server, "1", "Beetroot", settings).empty());
    CHECK(refusal(server, "2", "Ann", settings).empty());
    CHECK_THAT(refusal(server, "3", "Bo", settings), says("in an hour"));
    CHECK(refusal(server, "3", store::make_key_code(server.folders, "Ann"), settings).empty());
}

TEST_CASE("a period holds the games that both begin and end in it", "[store]") {
    const Server server;
    server.log({.name = "Early", .began = "20270101", .ended = "20270103"});
    server.log({.name = "Whole", .began = "20270102", .ended = "20270104"});
    server.log({.name = "Late", .began = "20270104", .ended = "20270105"});
    CHECK(scorers(server, {"20270102", "20270104"}) == Names{"Whole"});
    CHECK(scorers(server, {"20270102", ""}) == Names{"Whole", "Late"});
}

TEST_CASE("the latest games are read from the end of a long log", "[store]") {
    const Server server;
    for (int points = 0; points < 200; ++points) {
        server.log({.points = points});
    }
    server.log({.points = 999, .mode = "debug"});
    const std::vector<std::string> lines = store::latest_games(server.folders, 2);
    REQUIRE(lines.size() == 2);
    CHECK(store::LogFields{lines[0]}.count("points") == 199);
    CHECK(store::LogFields{lines[1]}.count("points") == 198);
}

TEST_CASE("both logs have the fields that NetHack's chat bots ask for", "[store]") {
    const Server server;
    server.finish_game("Jiro");
    store::post_milestone({server.folders, "Jiro", store::Venue::server}, {}, {}, 1);
    for (const char* log : {"/xlogfile", "/livelog"}) {
        CHECK_THAT(bytes_of(server.folders.shared + log),
                   says("\trace=-") && says("\tgender=-") && says("\talign=-"));
    }
    CHECK_THAT(bytes_of(server.folders.shared + "/livelog"), says("\tplayer=Jiro\t"));
}

} // namespace
} // namespace andon::test
