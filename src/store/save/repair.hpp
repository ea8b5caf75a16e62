// Sets aside what recovery could not use, and says so. Nothing is ever deleted.
#pragma once

#include "store/save/recovery.hpp"

namespace andon::store {

/// For a game that goes on. Each returns what the player should be told.
std::vector<std::string> set_damage_aside(const SavePaths& paths, const Recovery& recovery);
/// For files that hold no game.
std::vector<std::string> set_all_aside(const SavePaths& paths);

bool are_all_empty(const SavePaths& paths);
/// The sound moves among those that were not replayed.
int moves_unplayed(const Recovery& recovery);

} // namespace andon::store
