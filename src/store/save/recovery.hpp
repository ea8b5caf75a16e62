// Works out, without writing anything, what game a character's files hold.
#pragma once

#include "store/save/journal.hpp"
#include "store/save/rules_id.hpp"
#include "store/save/slot.hpp"

namespace andon::store {

struct Recovery {
    /// Null if the run is over and cannot be replayed, or if it never got as far as a first frame.
    std::unique_ptr<game::Game> game;
    std::optional<record::End> end;
    Bookmark bookmark; ///< Of the snapshot that was used.

    /// Nothing if the journal is missing or is not this run's.
    std::optional<JournalHeader> header;
    std::size_t journal_used = 0; ///< The game is as it was after this much of the journal.
    std::string unplayed;         ///< What follows that, if it is more than one torn record.
    int moves_replayed = 0;
    bool rules_changed = false;
    bool journal_too_large = false; ///< It was read as far as the limit, and cannot be added to.
    /// What is wrong with the save, if the fallback or the journal alone had to serve.
    std::optional<std::string> damage;
    std::vector<std::string> damaged_files;
};

/// The files are damaged or missing, and not merely sound ones from another version.
struct BeyondRecovery : Failure {
    using Failure::Failure;
};

/// Throws Failure, naming the file and the cause, if there is a game that cannot be had.
Recovery recover(const Rules& rules, const SavePaths& paths);

/// Throws Failure, naming `path`, unless the journal plays from its start under these rules.
JournalReader open_replay(const Rules& rules, std::string_view bytes, const std::string& path);

struct Replayed {
    int commands = 0;
    std::uint64_t hash = 0;
    std::unique_ptr<game::Game> game;
};

/// Plays a whole journal from the start. Throws Failure at the first difference.
Replayed replay(const Rules& rules, const std::string& path, const rules::Observer& observer = {});

} // namespace andon::store
