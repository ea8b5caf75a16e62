// What the benchmarks share: a clock, and one way to print a figure beside its target.
#pragma once

#include "sim/bot_game.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace andon::bench {

/// The processor time that a job takes, so that a busy machine changes the figure little.
double milliseconds_for(const std::function<void()>& job);
double median(std::vector<double> samples);

/// On the road, with its journal and its recording.
sim::BotGame first_win(const store::Rules& rules);

class Bench {
public:
    explicit Bench(std::string source_dir);

    const std::string& source_dir() const { return source_dir_; }
    const content::Content& content() const { return *content_; }
    /// The content with everyone too tough to die, so that a crowd keeps its size.
    content::Content deathless_content() const;

    void report(std::string_view what, double figure, std::string_view unit,
                std::optional<double> at_most = std::nullopt);
    int misses() const { return misses_; }

private:
    std::string source_dir_;
    content::SharedContent content_;
    int misses_ = 0;
};

// Each has a file of its own.
void levels(Bench& bench);
void province(Bench& bench);
void crowd(Bench& bench);
void sight(Bench& bench);
void play(Bench& bench);
void limits(Bench& bench);
void recordings(Bench& bench);
void scores(Bench& bench);

} // namespace andon::bench
