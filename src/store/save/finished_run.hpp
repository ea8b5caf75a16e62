// What a finished run leaves: a line in the xlogfile, a morgue file and a replay.
#pragma once

#include "store/save/journal.hpp"
#include "store/save/slot.hpp"

#include <string>
#include <vector>

namespace andon::store {

/// As it stands in file names and in the log.
std::string run_name(std::uint64_t run_id);

struct EndDetails {
    std::string version;
    std::int64_t now = 0; ///< Unix time.
    std::int64_t seconds_played = 0;
};

std::string xlog_line(const view::Knowledge& last, const JournalHeader& header,
                      const EndDetails& details);

/// Writes them all and removes the save. Every step is safe to repeat after a kill.
void archive_run(const Slot& slot, std::uint64_t run_id, const record::End& end);

struct PastRun {
    std::string summary;
    std::string morgue;
    std::string replay;
};

/// The latest first, and only those whose morgue is in the user's folder. With a `name`, only
/// that character's, in any letter case.
std::vector<PastRun> past_runs(const Folders& folders, std::string_view name = "");

} // namespace andon::store
