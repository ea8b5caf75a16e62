// Follows a game that has no recording, as one played by Andon 1.0.0, by playing its journal.
#pragma once

#include "store/save/recovery.hpp"

#include <fstream>
#include <memory>
#include <string>
#include <vector>

namespace andon::store {

class JournalFollower {
public:
    /// Throws Failure if there is no game there that this version can follow.
    JournalFollower(const Rules& rules, const SavePaths& paths);

    const view::Queries& queries() const { return *game_; }
    /// Plays the moves made since the last call, and returns what the hero perceived, or nothing
    /// if there were none. Throws Failure if the game can no longer be followed.
    std::optional<std::vector<view::Notice>> catch_up();
    bool is_being_played() const { return lock_holder(lock_).has_value(); }

private:
    std::unique_ptr<game::Game> game_;
    std::string lock_;
    std::ifstream journal_; ///< Kept open, since the end of the run renames it.
    std::size_t offset_ = 0;
};

} // namespace andon::store
