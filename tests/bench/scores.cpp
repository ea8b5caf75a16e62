// The score tables of a server that has seen many games.
#include "store/server/scores.hpp"

#include "bench/bench.hpp"
#include "store/home.hpp"
#include "store/save/finished_run.hpp"

namespace andon::bench {

void scores(Bench& bench) {
    constexpr int games = 100'000;
    const test::Home home;
    const auto run = home.begin();
    world::World last = run->game().world();
    const auto roles = bench.content().all<content::ClassDef>();
    Rng chance{1};
    constexpr std::size_t different = 2000;
    std::vector<std::string> lines;
    while (lines.size() < different) {
        last.player.money = chance.below(50'000);
        last.player.role = chance.pick(roles);
        last.ending = view::Ending{view::Fate::died, "killed by a bandit archer"};
        lines.push_back(store::xlog_line(game::Game{home.rules.content, last},
                                         {.run_id = 1, .started = 1'700'000'000},
                                         {"1.0.0", 1'700'000'000, 600}));
    }
    std::string log;
    for (int game = 0; game < games; ++game) {
        log += chance.pick(lines);
    }
    home.scratch.write("user/xlogfile", log);
    std::vector<double> samples(5);
    std::ranges::generate(
        samples, [&] { return milliseconds_for([&] { store::read_scores(home.folders); }); });
    bench.report("the tables, from a log of 100,000 games", median(samples), "ms", 100);
}

} // namespace andon::bench
