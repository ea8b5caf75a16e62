#include "store/replay/playback.hpp"
#include "support/catch.hpp"
#include "terminal/game_process.hpp"

#include <chrono>
#include <csignal>
#include <thread>

namespace andon::test {
namespace {

using Clock = std::chrono::steady_clock;

int last_turn_recorded(const Home& home) {
    store::Replay replay{home.rules, home.paths().recording()};
    replay.seek(replay.length());
    return replay.queries().knowledge().calendar.turn;
}

/// The hero goes up and down stairs, so that most of the time is spent changing level and saving.
void soak(int kills) {
    constexpr int kills_to_a_game = 50;
    Rng chance{static_cast<std::uint64_t>(kills)};
    std::optional<Home> home;
    Clock::duration start_up{};
    int shown = 0;
    int with_tail = 0;
    for (int kill = 0; kill < kills; ++kill) {
        CAPTURE(kill);
        if (kill % kills_to_a_game == 0) {
            home.emplace().prepare_stairs();
            shown = home->turn();
        }
        const int on_record = home->turn();
        const Clock::time_point began = Clock::now();
        GameProcess game{character(*home)};
        // A kill falls during start-up, or within about two moves of a random turn. Spans are
        // measured, so that this holds on a machine of any speed.
        Clock::duration span = start_up;
        if (kill % kills_to_a_game == 0 || chance.percent(85)) {
            REQUIRE(game.await_map() == on_record);
            const Clock::time_point ready = Clock::now();
            start_up = ready - began;
            game.type(">.  <.  >.  <  >..  <  >.  <.  >  <  >.  <  >.  <  >.  <.  ");
            const int turns = chance.between(1, 4);
            game.await([&] { return game.turn_shown() >= on_record + turns; }, "a few turns");
            shown = game.turn_shown().value_or(shown);
            span = (Clock::now() - ready) * 2 / (shown - on_record);
        }
        const Clock::time_point moment = Clock::now() + span * chance.below(1000) / 1000;
        while (Clock::now() < moment) {
            shown = game.listen(0) ? game.turn_shown().value_or(shown) : shown;
            std::this_thread::sleep_for(std::chrono::microseconds{100});
        }
        game.signal(SIGKILL);
        REQUIRE(game.await_exit() == 128 + SIGKILL);
        shown = game.turn_shown().value_or(shown);

        const store::Recovery recovery = home->recovered();
        REQUIRE(recovery.game);
        REQUIRE(recovery.header);
        REQUIRE_FALSE(recovery.damage);
        REQUIRE(recovery.unplayed.empty());
        REQUIRE(recovery.game->knowledge().calendar.turn >= shown);
        REQUIRE(recovery.game->world().levels.size() > 1);
        REQUIRE(last_turn_recorded(*home) >= shown);
        with_tail += recovery.moves_replayed > 0 ? 1 : 0;
    }
    if (kills > kills_to_a_game) {
        WARN(with_tail << " of " << kills << " kills left moves that only the journal held");
        CHECK(with_tail > kills / 10);
    }
}

TEST_CASE("SIGKILL at random moments loses no move that was shown", "[terminal]") {
    soak(12);
}

TEST_CASE("a thousand SIGKILLs lose no move that was shown", "[.long]") {
    soak(1000);
}

} // namespace
} // namespace andon::test
