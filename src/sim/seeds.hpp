// Runs a job for each of a range of seeds, on several threads, with the same result for any number.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace andon::sim {

struct Sweep {
    std::uint64_t first_seed = 1;
    std::size_t count = 1;
    int jobs = 1;
    std::function<void(std::size_t done)> on_progress;
};

/// If jobs throw, the exception from the lowest index is thrown again here.
void for_each_index(const Sweep& sweep, const std::function<void(std::size_t)>& job);

/// The results, in order of seed.
template <class Job>
auto for_each_seed(const Sweep& sweep, Job job) {
    std::vector<decltype(job(sweep.first_seed))> results(sweep.count);
    for_each_index(sweep,
                   [&](std::size_t index) { results[index] = job(sweep.first_seed + index); });
    return results;
}

} // namespace andon::sim
