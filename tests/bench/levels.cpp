// The time to make, validate and furnish a dungeon level, failed attempts included.
#include "bench/bench.hpp"
#include "gen/generator.hpp"
#include "sim/survey.hpp"

#include <fmt/format.h>

namespace andon::bench {

void levels(Bench& bench) {
    constexpr std::uint64_t seeds = 40;
    constexpr double target = 10;
    const content::Content& content = bench.content();
    std::vector<double> all;
    std::pair<double, view::LevelKey> slowest;
    for (const view::LevelKey key : sim::levels_in_order(content)) {
        if (gen::recipe_of(content, key).plan) {
            continue;
        }
        std::vector<double> times;
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            world::CardTally tally;
            times.push_back(
                milliseconds_for([&] { gen::make_level(content, seed, {key}, tally); }));
        }
        all.insert(all.end(), times.begin(), times.end());
        slowest = std::max(slowest, {median(times), key});
    }
    bench.report("a dungeon level, median", median(all), "ms", target);
    bench.report(fmt::format("the slowest kind ({} {}), median", content.key(slowest.second.place),
                             slowest.second.depth),
                 slowest.first, "ms");
}

} // namespace andon::bench
