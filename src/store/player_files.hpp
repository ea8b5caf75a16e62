// All that a server keeps under one player's name, and how it is moved to another. Each function
// throws Failure.
#pragma once

#include "store/save/slot.hpp"

namespace andon::store {

/// One for each folder of saves, whatever campaigns the content has now.
std::vector<Folders> shelves_in(const Folders& folders);

/// Whether the name has a save, a morgue, options or a book.
bool has_files(const Folders& folders, std::string_view name);

/// With its scores and its ghosts. Nobody may be playing under either name. Safe to repeat.
void move_player_files(const Folders& folders, std::string_view from, std::string_view to);

/// Before a name that was freed is given out again: what its last holder left goes under a name
/// that nobody can take.
void set_history_aside(const Folders& folders, std::string_view name);

} // namespace andon::store
