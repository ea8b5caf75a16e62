#include "store/past_runs.hpp"
#include "store/replay/conversion.hpp"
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
    const std::string journal = finish_after(home, 120).replay;
    const bool is_journal = GENERATE(false, true);
    GameProcess viewer{
        andon(home, {"--replay", is_journal ? journal : store::recording_beside(journal)})};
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

TEST_CASE("a recording jumps to milestones and is examined, at any size", "[terminal]") {
    const Home home;
    {
        const auto run = home.begin();
        wait_turns(*run, 3);
        run->submit({view::action::DebugVisit{"cave", 1}});
        wait_turns(*run, 2);
        run->save();
    }
    Program program = andon(home, {"--replay", home.paths().recording()});
    program.size = GENERATE(Pos{60, 20}, Pos{132, 50});
    GameProcess viewer{program};
    viewer.await("Move ");
    const std::vector<std::pair<std::string, std::string>> steps{{"\x1b[H", "Move 0 of 6, paused"},
                                                                 {"]", "Move 4 of 6"},
                                                                 {"[", "Move 0 of 6"},
                                                                 {"m", "move 4"},
                                                                 {"\x1b[B\r", "Move 4 of 6"},
                                                                 {"x", "Jiro"}};
    for (const auto& [keys, shown] : steps) {
        viewer.type(keys);
        viewer.await(shown);
    }
    viewer.await([&] { return !viewer.shows("Move 4 of 6"); }, "the cursor of examine");
}

TEST_CASE("a start makes recordings of the old replays that it can still play", "[terminal]") {
    const Home home;
    const std::string journal = finish_after(home, 5).replay;
    const std::string bytes = bytes_of(journal);
    remove_file(store::recording_beside(journal));
    GameProcess game{andon(home)};
    game.await("New game");
    CHECK(store::Recording{bytes_of(store::recording_beside(journal))}.size() == 7);
    CHECK((bytes_of(journal) == bytes));
}

TEST_CASE("a game under other rules can be watched", "[terminal]") {
    const Home home;
    const ScratchFolder mod;
    mod.make_a_mod();
    GameProcess game{character(home, {"--data-dir", mod.path()})};
    game.wait_turns(2);
    GameProcess watcher{andon(home, {"--watch", home.name})};
    watcher.await("T:2");
    game.wait_turns(3);
    watcher.await("T:5");
    watcher.type("\x1b");
    CHECK(watcher.await_exit() == 0);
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

TEST_CASE("a journal of other rules is shown by its recording, or refused with the reason",
          "[terminal]") {
    Home home;
    ++home.rules.id;
    const store::PastRun past = finish_after(home, 1);
    CHECK_NOTHROW(GameProcess{andon(home, {"--replay", past.replay})}.await("Move 2 of 2"));
    remove_file(store::recording_beside(past.replay));
    const bool is_journal = GENERATE(true, false);
    GameProcess viewer{andon(home, {"--replay", is_journal ? past.replay : past.morgue})};
    CHECK(viewer.await_exit() == 1);
    CHECK_THAT(viewer.last_words(), says(is_journal ? "other rules" : "not a journal"));
    CHECK(viewer.is_restored());
}

} // namespace
} // namespace andon::test
