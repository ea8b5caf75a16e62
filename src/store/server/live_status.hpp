// What a game in progress tells the rest of a server: the livelog, its whereis file, where a
// watcher finds it, and dgamelaunch's status line.
#pragma once

#include "store/save/journal.hpp"
#include "store/save/slot.hpp"

#include <string>
#include <vector>

namespace andon::store {

enum class Presence { active, saved };

/// None of this is worth stopping a game for, so what cannot be written is left unwritten.
void post_whereabouts(const Slot& slot, const JournalHeader& header,
                      const view::Knowledge& knowledge, Presence presence, std::int64_t now);
void post_milestone(const Slot& slot, const JournalHeader& header,
                    const record::Milestone& milestone, std::int64_t now);

struct LiveGame {
    std::string name;
    std::string summary;
};

/// A process that holds a character's lock must not call this, or it would lose the lock.
std::vector<LiveGame> live_games(const Folders& folders);
/// Those of the live game under that name, or else of the user's own save, in any letter case.
SavePaths paths_to_watch(const Folders& folders, std::string_view name);

} // namespace andon::store
