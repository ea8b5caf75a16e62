// Puts a finished run away: its line in the xlogfile, its morgue, its recording and its journal.
// Whatever cannot be written now waits for a later start, and keeps nobody from playing.
#pragma once

#include "store/save/journal.hpp"
#include "store/save/slot.hpp"

namespace andon::store {

/// Frees the character's name, and returns what has had to wait, in words. Every step is safe to
/// repeat after a kill. Throws Failure only if the folder of saves itself cannot be changed.
std::vector<std::string> archive_run(const Slot& slot, std::uint64_t run_id,
                                     const record::End& end);

/// Tries again with all the scores that are late, and this character's runs that are not filed.
void finish_archiving(const Slot& slot);

} // namespace andon::store
