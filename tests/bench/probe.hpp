// Plays a terminal game from outside, and measures what that costs it. It reads Linux's /proc.
#pragma once

#include "support/terminal.hpp"

namespace andon::bench {

struct Prompt {
    std::string text;
    std::string answer;
};

/// How to drive one game. The same program starts it and resumes it.
struct Contestant {
    test::Program program;
    std::vector<Prompt> prompts; ///< The first that is on the screen is answered.
    std::string on_the_map;      ///< Text that shows while the map does.
    std::string step_keys;       ///< North, east, south and west.
    std::string save_keys;
    std::string save_folder; ///< The largest file in it is taken for the save, journals aside.
};

/// Times are in milliseconds of the clock, from a key until the game is idle again.
struct Costs {
    double start = 0;
    double resume = 0;
    double median_key = 0;
    double slow_key = 0; ///< At the 99th percentile.
    double slowest_key = 0;
    double cpu_per_move = 0;
    double bytes_per_move = 0;
    double resident_kib = 0;
    double dirty_kib = 0; ///< Private to the process.
    double save = 0;
    double save_kilobytes = 0;
};

/// Starts, walks, saves and resumes. Throws Failure if the game is lost or does the unexpected.
Costs probe(const Contestant& contestant, int moves, std::uint64_t seed);

} // namespace andon::bench
