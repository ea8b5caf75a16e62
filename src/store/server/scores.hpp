// The score tables, read from the xlogfile.
#pragma once

#include "store/server/game_log.hpp"

#include <map>
#include <string>
#include <vector>

namespace andon::store {

inline constexpr std::size_t most_scores_listed = 999;

/// Each has the best first. Daily and seeded worlds can be learnt beforehand, and a mod can give
/// anything, so they have tables of their own. Debug games are in none.
struct Scores {
    std::vector<view::ScoreEntry> main;
    std::map<std::string, std::vector<view::ScoreEntry>> by_class; ///< Parts of the main table.
    std::vector<view::ScoreEntry> daily;
    std::vector<view::ScoreEntry> seeded;
    std::vector<view::ScoreEntry> modded;
    std::vector<view::ScoreEntry> nights; ///< As `main`, for the short campaign.
    /// The last month's contests, latest first.
    std::map<std::string, std::vector<view::ScoreEntry>, std::greater<>> by_day;
};

/// Lines that cannot be read are passed over. With a `role`, so are those of other classes.
Scores read_scores(const Folders& folders, std::string_view role = "", const Period& period = {});

} // namespace andon::store
