// A server that has seen many games: its score tables, its lobby and its web site.
#include "store/server/scores.hpp"

#include "app/site/site.hpp"
#include "base/text.hpp"
#include "bench/bench.hpp"
#include "store/enrolment.hpp"
#include "store/save/finished_run.hpp"
#include "terminal/game_process.hpp"

#include <fmt/core.h>

#include <chrono>

namespace andon::bench {

namespace {

constexpr int games = 100'000;
constexpr int players = 5000;
constexpr int saved_games = 1000;
constexpr std::int64_t first_day = 1'700'000'000;
constexpr std::int64_t three_years = 3LL * 365 * 86'400;

double clock_milliseconds_for(const std::function<void()>& job) {
    const auto start = std::chrono::steady_clock::now();
    job();
    return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}
        .count();
}

/// Each game has a morgue and a recording, but they hold one byte: only the first writing of the
/// site reads them.
void fill(const test::Home& home) {
    game::Game game{home.rules.content,
                    game::begin_campaign(*home.rules.content, {"Jiro", "samurai", 1}).world};
    world::World last = game.world();
    const auto roles = home.rules.content->all<content::ClassDef>();
    Rng chance{1};
    std::string log;
    for (int index = 0; index < games; ++index) {
        constexpr int alike = 50;
        if (index % alike == 0) {
            last.player.money = chance.below(50'000);
            last.player.role = chance.pick(roles);
            last.ending = view::Ending{view::Fate::died, "killed by a bandit archer"};
            game.restore(last);
        }
        const std::int64_t now = first_day + three_years * index / games;
        const std::string line =
            store::xlog_line(game, {.run_id = static_cast<std::uint64_t>(index), .started = now},
                             {"2.0.0", now, 600, fmt::format("Player{}", chance.below(players))});
        log += line;
        const std::string stem = store::file_stem_of(store::LogFields{line});
        for (const store::Folders& each : {home.folders, home.folders.published()}) {
            publish_file(each.morgues() + "/" + stem + ".txt", "x");
            publish_file(each.replays() + "/" + stem + ".replay", "x");
        }
    }
    publish_file(home.folders.log(), log);
    for (int index = 0; index < saved_games; ++index) {
        for (const char* ending : {"sav", "sav.old", "journal", "replay", "lock"}) {
            publish_file(fmt::format("{}/Player{}.{}", home.folders.saves(), index, ending), "x");
        }
    }
}

/// A whole win on the road is the longest kind of game, and so the slowest asciicast.
void add_a_win(const test::Home& home) {
    const std::string first = store::latest_games(home.folders, 1).at(0);
    const std::string line = "name=Jiro\trun=win\t" + first + "\n";
    store::append_to_log(home.folders.log(), line);
    home.scratch.write("shared/morgue/Jiro-win.txt", "x");
    home.scratch.write("shared/replays/Jiro-win.replay", first_win(home.rules).recording);
}

} // namespace

void scores(Bench& bench) {
    test::Home home;
    home.folders.shared = home.scratch.path() + "/shared";
    fill(home);
    std::vector<double> samples(5);
    std::ranges::generate(
        samples, [&] { return milliseconds_for([&] { store::read_scores(home.folders); }); });
    bench.report("the tables, from a log of 100,000 games", median(samples), "ms", 100);

    store::claim_name(home.folders, "key", "Jiro");
    const test::Program visit =
        test::andon(home, {"--server", "--key", "key", "--shared-dir", home.folders.shared});
    std::ranges::generate(samples, [&] {
        return clock_milliseconds_for([&] { test::Terminal{visit}.await("Lately"); });
    });
    bench.report("from its start to the lobby, by the clock", median(samples), "ms", 100);

    const auto update = [&] {
        return clock_milliseconds_for([&] {
            app::site::write_site({home.rules, home.folders.shared, home.scratch.path() + "/www"});
        });
    };
    bench.report("writing the site, by the clock", update() / 1000, "s");
    bench.report("with nothing new", update() / 1000, "s");
    add_a_win(home);
    bench.report("after one more game, a whole win", update() / 1000, "s", 2);
}

} // namespace andon::bench
