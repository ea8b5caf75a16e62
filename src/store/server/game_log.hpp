// The finished games, as the xlogfile has them. Bots follow that log by its length, so it is only
// ever added to: what an operator changes goes in a log of corrections, applied here on reading.
#pragma once

#include "store/logs/log_line.hpp"
#include "store/save/slot.hpp"
#include "view/ending.hpp"

namespace andon::store {

enum class Removed { left_out, included };

/// Oldest first, each under its player's present name.
void each_game(const Folders& folders, const LogVisitor& visit,
               Removed removed = Removed::left_out);
/// The latest first, however long the log. Debug games are left out.
std::vector<std::string> latest_games(const Folders& folders, std::size_t most);

// These two throw Failure.
void mark_removed(const Folders& folders, std::string_view run);
void mark_renamed(const Folders& folders, std::string_view old_name, std::string_view new_name);

bool is_win(const LogFields& game);
/// Games of 1.0.0 have no such field, or went on under a campaign of their own: all are "road".
std::string_view campaign_of(const LogFields& game);
/// NAME-RUN, as its morgue and its replay are called.
std::string file_stem_of(const LogFields& game);
view::ScoreEntry score_of(const LogFields& game);

/// Days in UTC, as the log has them: 20260131. Both are included, and either may be empty.
struct Period {
    std::string from;
    std::string to;

    /// Whether the game both began and ended in it.
    bool holds(const LogFields& game) const;
};

/// From 2026-01-31 to the log's form. Nothing unless there is such a day.
std::optional<std::string> parse_date(std::string_view text);

} // namespace andon::store
