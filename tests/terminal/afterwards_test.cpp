#include "store/save/finished_run.hpp"
#include "support/catch.hpp"
#include "terminal/game_process.hpp"

namespace andon::test {
namespace {

store::PastRun finish_after(const Home& home, int turns) {
    const auto run = home.begin(store::Mode::normal);
    wait_turns(*run, turns);
    run->submit({view::action::Abandon{}, true});
    run->save();
    return store::past_runs(home.folders).at(0);
}

TEST_CASE("a replay pauses, steps, seeks both ways and changes speed", "[terminal]") {
    const Home home;
    GameProcess viewer{andon(home, {"--replay", finish_after(home, 120).replay})};
    viewer.await("10 a second");
    const std::vector<std::pair<std::string, std::string>> steps{
        {" ", "paused"},
        {"\x1b[H", "Move 0 of 121"},
        {"\x1b[C\x1b[C\x1b[C", "T:3  Move 3 of"},
        {"\x1b[D", "T:2  Move 2 of"},
        {"\x1b[6~", "T:102  Move 102 of"},
        {"\r40\r", "T:40  Move 40 of"},
        {"\x1b[5~", "Move 0 of"},
        {"\x1b[B ", "5 a second"},
        {"\x1b[A\x1b[A\x1b[A\x1b[A\x1b[A", "Move 121 of 121, the end"}};
    for (const auto& [keys, shown] : steps) {
        viewer.type(keys);
        viewer.await(shown);
    }
    viewer.type("\x1b");
    CHECK(viewer.await_exit() == 0);
    CHECK(viewer.is_restored());
}

TEST_CASE("the title screen leads to a game's morgue, its replay and its class's scores",
          "[terminal]") {
    const Home home;
    GameProcess game{andon(home, {"--class", "ninja"})};
    game.await("New game");
    game.type("nJiro\r");
    game.wait_turns(2);
    game.type("Qyes\r");
    const std::vector<std::pair<std::string, std::string>> steps{{"", "gave up"},
                                                                 {"\x1b", "Scores"},
                                                                 {"\x1b", "New game"},
                                                                 {"s", "Ninja"},
                                                                 {"b", "Jiro, ninja, gave up"},
                                                                 {"\x1b", "All classes"},
                                                                 {"\x1b", "New game"},
                                                                 {"r", "Past games"},
                                                                 {"\rm", "Turns in darkness"},
                                                                 {"\x1b[F", "Seed"},
                                                                 {"\x1b", "Past games"},
                                                                 {"\rr", "Move 3 of 3, the end"}};
    for (const auto& [keys, shown] : steps) {
        game.type(keys);
        game.await(shown);
    }
    CHECK_THAT(bytes_of(store::past_runs(home.folders).at(0).morgue),
               says("HP ") && says("T:2") && says("@"));
}

TEST_CASE("a replay that cannot be played is refused with the reason", "[terminal]") {
    Home home;
    ++home.rules.id;
    const store::PastRun past = finish_after(home, 1);
    const bool is_journal = GENERATE(true, false);
    GameProcess viewer{andon(home, {"--replay", is_journal ? past.replay : past.morgue})};
    CHECK(viewer.await_exit() == 1);
    CHECK_THAT(viewer.last_words(), says(is_journal ? "other rules" : "not a journal"));
    CHECK(viewer.is_restored());
}

} // namespace
} // namespace andon::test
