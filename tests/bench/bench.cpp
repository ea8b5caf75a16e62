#include "bench/bench.hpp"

#include "content/load/load.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

namespace andon::bench {

namespace {

double milliseconds_used() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

} // namespace

double milliseconds_for(const std::function<void()>& job) {
    const double before = milliseconds_used();
    job();
    return milliseconds_used() - before;
}

double median(std::vector<double> samples) {
    std::ranges::sort(samples);
    return samples.at(samples.size() / 2);
}

sim::BotGame first_win(const store::Rules& rules) {
    constexpr std::uint64_t most_seeds = 40;
    for (std::uint64_t seed = 1; seed <= most_seeds; ++seed) {
        if (sim::BotGame game =
                sim::play_bot_game(rules, {"Jiro", "samurai", seed}, {.record = true});
            game.won()) {
            return game;
        }
    }
    throw Failure("the bot won no game to measure");
}

Bench::Bench(std::string source_dir)
    : source_dir_(std::move(source_dir)), content_(content::load_sources(source_dir_)) {}

content::Content Bench::deathless_content() const {
    content::Content tough = *content_;
    for (content::CreatureDef& kind : tough.table<content::CreatureDef>().defs) {
        kind.hp = 1'000'000;
    }
    return tough;
}

void Bench::report(std::string_view what, double figure, std::string_view unit,
                   std::optional<double> at_most) {
    const bool missed = at_most && figure > *at_most;
    misses_ += missed ? 1 : 0;
    fmt::print("  {:<52}{:9.3f} {}{}{}\n", what, figure, unit,
               at_most ? fmt::format("  (target {:g})", *at_most) : "", missed ? "  MISSED" : "");
}

} // namespace andon::bench
