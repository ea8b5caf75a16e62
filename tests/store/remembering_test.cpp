// What is kept from one game to the next: the book of tales, ghosts and the daily contest.
#include "base/text.hpp"
#include "store/book.hpp"
#include "store/contest.hpp"
#include "store/enrolment.hpp"
#include "store/ghosts.hpp"
#include "store/home.hpp"
#include "store/server/scores.hpp"
#include "support/catch.hpp"

namespace andon::test {
namespace {

using view::Chapter;

constexpr std::string_view a_win = "name=Aki\trole=ninja\tpoints=900\tdeath=won\tcampaign=night\t"
                                   "fate=won\ttelling=2\ttales=great_oiwa,great_kii_slope\t"
                                   "laid=great_oiwa\tfeats=some_feat\twoken=proud";
constexpr std::string_view a_death =
    "name=Aki\tcampaign=night\tplace=night\tdeathlev=2\txplevel=3\t"
    "manner=fire\tparts=red_paper\tendtime=1800000000\trun=00ab";

std::string book_of(const Home& home) {
    return store::book_path(home.folders, store::Venue::home, "");
}

std::vector<view::DeadHero> ghosts_for(const Home& home, std::string_view campaign = "night") {
    return store::draw_ghosts(home.folders, *game_content(),
                              game_content()->find<content::CampaignDef>(campaign), 1);
}

void give_up(const Home& home, store::Mode mode, const view::Terms& terms) {
    const auto run = home.open();
    run->begin({home.name, "ninja", 1, mode == store::Mode::debug, terms}, mode);
    run->submit({view::action::Abandon{}, true});
    run->save();
}

TEST_CASE("the book takes a game's tales, feats and win, once", "[store][book]") {
    const Home home;
    store::write_in_book(book_of(home), store::LogFields{a_win});
    const std::string once = bytes_of(book_of(home));
    store::write_in_book(book_of(home), store::LogFields{a_win});
    CHECK(bytes_of(book_of(home)) == once);

    const view::Book book = store::read_book(book_of(home));
    CHECK(book.has(Chapter::tales, "great_kii_slope"));
    CHECK(book.has(Chapter::laid, "great_oiwa"));
    CHECK_FALSE(book.has(Chapter::laid, "great_kii_slope"));
    CHECK(book.has(Chapter::feats, "some_feat"));
    CHECK(book.has(Chapter::woken, "proud"));
    CHECK(book.best.at({"night", "ninja"}).points == 900);
    CHECK(book.hardest_open(*game_content()) == 3);
}

TEST_CASE("the book of 2.0.0 opens whole", "[store][kept]") {
    const view::Book book = store::read_book(source_dir() + "/saves/remembered/book");
    CHECK(book.entries.size() == 22);
    CHECK(book.has(Chapter::tales, "great_belly_drums"));
    CHECK(book.has(Chapter::laid, "great_five_heads"));
    CHECK(book.has(Chapter::woken, "jealous"));
    CHECK(book.has(Chapter::feats, "early_riser"));
    CHECK(book.has(Chapter::puzzles, game_content()->puzzles.front().puzzle->title));
    CHECK(book.has(Chapter::lessons, "tutorial"));
    CHECK(book.hardest_win == 0);
    CHECK(book.best.at({"road", "samurai"}).cause == "killed by a door guard");
    CHECK(book.best.at({"night", "samurai"}).points == 4201);
}

TEST_CASE("the ghosts of 2.0.0 are drawn as they died", "[store][kept]") {
    Home home;
    home.folders.shared = source_dir() + "/saves/remembered";
    const view::DeadHero road = ghosts_for(home, "road").at(0);
    CHECK(road.name == "Aiko");
    CHECK(std::tuple{road.place, road.depth, road.level} ==
          std::tuple{std::string{"grove"}, 3, 10});
    CHECK(road.parts == std::vector<std::string>{"mirror_frame", "red_paper", "firefly_oil"});
    CHECK(ghosts_for(home, "night").at(0).manner == content::Manner::dark);
}

TEST_CASE("damage to the book costs only the damaged lines", "[store][book]") {
    const Home home;
    home.scratch.write("user/book",
                       "chapter=feats\tkey=one\r\n\xff\xfe junk\nchapter=wins\ttelling=-4\n"
                       "chapter=later\tkey=x\nchapter=feats\tkey=tw");
    store::write_in_book(book_of(home), Chapter::puzzles, "The Shutter");
    const view::Book book = store::read_book(book_of(home));
    CHECK(book.has(Chapter::feats, "one"));
    CHECK(book.has(Chapter::puzzles, "The Shutter"));
    CHECK(book.hardest_win == -1);
    CHECK_THAT(bytes_of(book_of(home)), says("chapter=later"));
}

TEST_CASE("a book that cannot be written keeps nobody from playing", "[store][book]") {
    const Home home;
    home.scratch.write("user/book/in the way", "");
    give_up(home, store::Mode::normal, {"night"});
    CHECK(store::read_scores(home.folders).nights.size() == 1);
    CHECK_FALSE(store::read_book(book_of(home)).has_a_game());
}

TEST_CASE("a finished game goes in the book, unless it is a debug game", "[store][book]") {
    const Home home;
    give_up(home, store::Mode::debug, {"night"});
    CHECK_FALSE(store::read_book(book_of(home)).has_a_game());
    give_up(home, store::Mode::normal, {"night", "", "mercy", 2});
    CHECK(store::read_book(book_of(home)).best.contains({"night", "ninja"}));
    CHECK_THAT(bytes_of(home.folders.log()),
               says("\tcampaign=night\t") && says("\tvow=mercy\t") && says("\ttelling=2\t"));
    const store::Scores scores = store::read_scores(home.folders);
    CHECK(scores.main.empty());
    CHECK(scores.nights.at(0).terms == "mercy, telling 2");
}

TEST_CASE("a ghost waits in its own campaign until it is laid to rest", "[store][ghosts]") {
    const Home home;
    store::settle_ghosts(home.folders, store::LogFields{a_death});
    CHECK(ghosts_for(home, "road").empty());
    const view::DeadHero ghost = ghosts_for(home).at(0);
    CHECK(ghost.name == "Aki");
    CHECK(ghost.depth == 2);
    CHECK(ghost.manner == content::Manner::fire);
    CHECK(ghost.parts == std::vector<std::string>{"red_paper"});

    const std::string laid = "ghosts=" + ghost.id;
    store::settle_ghosts(home.folders, store::LogFields{laid});
    CHECK(ghosts_for(home).empty());
}

TEST_CASE("a damaged ghost is passed over", "[store][ghosts]") {
    const Home home;
    const std::string sound = "format=1\t" + std::string{a_death};
    const std::string damaged =
        GENERATE_COPY(std::string{}, sound.substr(0, 40), std::string(5000, 'x'),
                      replaced(sound, "format=1", "format=2"), replaced(sound, "fire", "tea"),
                      replaced(sound, "Aki", "\x1b]0;Aki\a"), replaced(sound, "=2", "=-2"));
    CAPTURE(damaged);
    home.scratch.write("user/ghosts/1-1.ghost", damaged);
    CHECK(ghosts_for(home).empty());
    home.scratch.write("user/ghosts/2-2.ghost", sound + "\r\n");
    CHECK(ghosts_for(home).size() == 1);
}

TEST_CASE("a server's contest has a secret, and a home's has none", "[store][contest]") {
    using store::Venue;
    const Home one;
    const Home other;
    const auto seed = [](const Home& home, Venue venue, std::uint64_t day) {
        return store::contest_seed(home.folders, venue, day);
    };
    CHECK(seed(one, Venue::home, 7) == seed(other, Venue::home, 7));
    const std::uint64_t salted = seed(one, Venue::server, 7);
    CHECK(seed(one, Venue::server, 7) == salted);
    CHECK(seed(one, Venue::server, 8) != salted);
    CHECK(seed(other, Venue::server, 7) != salted);
}

TEST_CASE("a name with only a night under way cannot be claimed by another key", "[store]") {
    Home home;
    home.folders.shelf = "night";
    home.begin();
    home.folders.shelf = "";
    CHECK(store::claim_name(home.folders, "SHA256:x", "JIRO"));
}

} // namespace
} // namespace andon::test
