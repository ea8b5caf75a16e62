// The morgues and replays of finished games: a user's own, and those that a server has published.
#pragma once

#include "store/save/slot.hpp"

#include <string>
#include <vector>

namespace andon::store {

inline constexpr std::size_t largest_morgue = 1'000'000;

struct PastRun {
    std::string summary;
    std::string morgue;
    std::string replay;
};

/// The latest first. With a `name`, only that character's, in any letter case. They are found by
/// their morgues, since logs are rotated.
std::vector<PastRun> past_runs(const Folders& folders, std::string_view name = "");
/// The same for a server's public games, which are found by the log.
std::vector<PastRun> public_runs(const Folders& folders, std::string_view name = "");

/// Copies a filed morgue, by its NAME-RUN, and its recording if there is one, to the shared
/// directory. Returns whether anything was not there yet. Throws Failure.
bool publish_run(const Folders& folders, const std::string& stem, const std::string& recording);

} // namespace andon::store
