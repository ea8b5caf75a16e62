// The line that a finished run leaves in the xlogfile.
#pragma once

#include "store/save/journal.hpp"

#include <string>

namespace andon::store {

/// As it stands in file names and in the log.
std::string run_name(std::uint64_t run_id);

/// In UTC, as the log has it: 20260131.
std::string date_of(std::int64_t unix_time);
/// The same, for people: 2026-01-31.
std::string dashed_date(const std::string& date);

struct EndDetails {
    std::string version;
    std::int64_t now = 0; ///< Unix time.
    std::int64_t seconds_played = 0;
    std::optional<std::string> player; ///< On a server, where a name can change during a game.
};

std::string xlog_line(const game::Game& game, const JournalHeader& header,
                      const EndDetails& details);

} // namespace andon::store
