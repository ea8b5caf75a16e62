#include "store/home.hpp"
#include "support/catch.hpp"

#include <filesystem>

namespace andon::test {
namespace {

/// Two sittings of five turns, each saved, and three more turns that are only in the journal.
std::uint64_t play_thirteen_turns(const Home& home) {
    const auto run = home.begin();
    for (int process = 0; process < 2; ++process) {
        wait_turns(*run, 5);
        run->save();
    }
    wait_turns(*run, 3);
    return hash_of(run->game());
}

std::string with_bit_flipped(std::string bytes, std::size_t offset) {
    bytes.at(offset) = static_cast<char>(bytes.at(offset) ^ 0x10);
    return bytes;
}

TEST_CASE("saving and reloading at random turns ends the same as playing straight on", "[store]") {
    const std::uint64_t seed = GENERATE(1U, 2U, 3U);
    CAPTURE(seed);
    const Home home;
    auto run = home.begin(store::Mode::debug, seed);
    game::UnsavedSession straight{home.rules.content, run->game().world()};
    Rambler rambler{seed};
    Rng chance{seed + 100};
    for (int moves = 0; moves < 250; ++moves) {
        const view::Command command = rambler.move(straight);
        REQUIRE(std::holds_alternative<view::Accepted>(run->submit(command)));
        if (straight.world().ending) {
            break;
        }
        run->after_frame();
        if (chance.percent(4)) {
            // Half are left without a save, as by a kill.
            chance.percent(50) ? run->save() : void();
            run.reset();
            run = home.open();
            REQUIRE(news_in(run->preface()).empty());
        }
    }
    const std::uint64_t hash = hash_of(game::Game{home.rules.content, straight.world()});
    CHECK(hash_of(run->game()) == hash);
    CHECK(store::replay(home.rules, home.paths().journal()).hash == hash);
}

TEST_CASE("a journal torn at any byte resumes at its last whole move, and plays on", "[store]") {
    const Home home;
    std::vector<std::size_t> ends;
    {
        const auto run = home.begin();
        for (int turn = 0; turn < 3; ++turn) {
            ends.push_back(bytes_of(home.paths().journal()).size());
            wait_turns(*run, 1);
        }
    }
    const int first_turn = home.turn() - 3;
    const std::string whole = bytes_of(home.paths().journal());
    for (std::size_t size = ends[1]; size < whole.size(); ++size) {
        CAPTURE(size);
        overwrite(home.paths().journal(), whole.substr(0, size));
        const auto run = home.open();
        CHECK(news_in(run->preface()).empty());
        wait_turns(*run, 1);
        CHECK(home.turn() == first_turn + (size < ends[2] ? 2 : 3));
    }
}

TEST_CASE("moves behind a damaged record are set aside, and the player is told", "[store]") {
    const Home home;
    play_thirteen_turns(home);
    const int turn = home.turn();
    const std::string whole = bytes_of(home.paths().journal());
    const std::size_t tail = home.recovered().bookmark.journal_offset;
    const std::string spoilt = with_bit_flipped(whole, tail + GENERATE(0U, 2U));
    overwrite(home.paths().journal(), spoilt);

    CHECK_THAT(news_in(home.open()->preface()), says("the journal is damaged"));
    CHECK(home.turn() == turn - 3);
    CHECK(bytes_of(home.paths().journal() + ".tail") == spoilt.substr(tail));
}

TEST_CASE("a damaged save is kept, and the fallback loses no move", "[store]") {
    const Home home;
    const std::uint64_t hash = play_thirteen_turns(home);
    const std::string whole = bytes_of(home.paths().save());
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "cut short"},
        {whole.substr(0, 10), "cut short"},
        {whole.substr(0, whole.size() - 1), "cut short"},
        {with_bit_flipped(whole, whole.size() / 2), "altered"},
        {whole + "x", "altered"},
        {"Dear diary,", "not a saved game"}};
    const auto& spoilt = cases.at(GENERATE(range(0U, 6U)));
    overwrite(home.paths().save(), spoilt.first);

    const auto run = home.open();
    CHECK_THAT(news_in(run->preface()), says(spoilt.second) && says("the save before it"));
    CHECK(hash_of(run->game()) == hash);
    CHECK(bytes_of(home.paths().save() + ".damaged") == spoilt.first);
}

TEST_CASE("with both saves damaged or gone, the journal alone brings the game back", "[store]") {
    const Home home;
    const std::uint64_t hash = play_thirteen_turns(home);
    const bool gone = GENERATE(false, true);
    for (const std::string& path : {home.paths().save(), home.paths().fallback()}) {
        gone ? remove_file(path) : overwrite(path, "ANDON");
    }
    CHECK(hash_of(home.open()->game()) == hash);
    CHECK(path_exists(home.paths().fallback() + ".damaged") == !gone);
}

TEST_CASE("a game that cannot be had is refused, and no file changes", "[store]") {
    const Home home;
    play_thirteen_turns(home);
    std::string cause = "cut short";
    SECTION("from a newer version") {
        const std::string archive = store::unseal_archive(bytes_of(home.paths().save()));
        overwrite(home.paths().save(), store::seal_archive(archive, store::save_format + 1));
        cause = "newer version";
    }
    SECTION("with nothing to fall back on") {
        overwrite(home.paths().save(), "ANDON");
        remove_file(home.paths().fallback());
        remove_file(home.paths().journal());
    }
    SECTION("over the limit") {
        std::filesystem::resize_file(home.paths().save(), store::largest_save + 1);
        // While the fallback and the journal are sound, the game is had from them.
        CHECK(home.turn() == 13);
        remove_file(home.paths().fallback());
        remove_file(home.paths().journal());
        cause = "over the limit";
    }
    const auto before = home.files();
    CHECK_THROWS_WITH(home.open(), says(cause) && says(home.paths().save()));
    CHECK((home.files() == before));
}

TEST_CASE("without its journal a game goes on from its save, as the same kind of game", "[store]") {
    const Home home;
    {
        const auto run = home.begin(store::Mode::seeded);
        wait_turns(*run, 5);
        run->save();
    }
    remove_file(home.paths().journal());
    {
        const auto run = home.open();
        CHECK_THAT(news_in(run->preface()), says("journal was missing"));
        CHECK(run->mode() == store::Mode::seeded);
        wait_turns(*run, 20);
    }
    const std::uint64_t hash = home.hash();
    overwrite(home.paths().save(), "");
    CHECK(home.hash() == hash);
}

TEST_CASE("under new rules a saved game goes on, and only unsaved moves are set aside", "[store]") {
    Home home;
    play_thirteen_turns(home);
    const int turn = home.turn();
    const bool left_cleanly = GENERATE(true, false);
    if (left_cleanly) {
        home.open()->save();
    }
    ++home.rules.id;
    {
        const auto run = home.open();
        CHECK(run->warnings().empty() == left_cleanly);
        CHECK(home.turn() == (left_cleanly ? turn : turn - 3));
        CHECK_FALSE(path_exists(home.paths().journal() + ".tail"));
        wait_turns(*run, 4);
        CHECK(path_exists(home.paths().journal() + ".tail") != left_cleanly);
    }
    const std::uint64_t hash = home.hash();
    overwrite(home.paths().save(), "");
    CHECK(home.hash() == hash);
}

TEST_CASE("a kill while new rules are taken up is not mistaken for lost moves", "[store]") {
    Home home;
    home.begin();
    ++home.rules.id;
    overwrite(home.paths().journal(),
              bytes_of(home.paths().journal()) +
                  store::encode_record(store::record::NewRules{home.rules.id}));
    const auto run = home.open();
    CHECK(run->warnings().empty());
    wait_turns(*run, 1);
    CHECK_FALSE(path_exists(home.paths().journal() + ".tail"));
}

TEST_CASE("a game under a name that is now refused is still listed", "[store]") {
    Home home;
    home.name = "\u3000";
    home.begin();
    CHECK(store::fault_in_name(home.name));
    CHECK(store::saved_names(home.folders) == std::vector{home.name});
}

TEST_CASE("a kill before the first frame leaves nothing in a new game's way", "[store]") {
    const Home home;
    home.begin();
    // The recording is begun after the first snapshot.
    for (const std::string& path : {home.paths().save(), home.paths().recording(),
                                    store::open_chapter_path(home.paths().recording())}) {
        remove_file(path);
    }
    CHECK_FALSE(home.open()->has_game());
    home.begin();
    CHECK(home.files().size() == 4);
}

} // namespace
} // namespace andon::test
