// Games seen from outside, through their journals: a live one followed, or a recorded one played
// to any point. Neither takes a lock or writes anything.
#pragma once

#include "store/save/recovery.hpp"

#include <fstream>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace andon::store {

class LiveFollower {
public:
    /// Throws Failure if there is no game there that this version can follow.
    LiveFollower(const Rules& rules, const SavePaths& paths);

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

class JournalPlayer {
public:
    /// Throws Failure. One that is cut short or damaged plays as far as it is sound.
    JournalPlayer(Rules rules, const std::string& path);

    const view::Queries& queries() const { return *game_; }
    /// In commands.
    int length() const { return static_cast<int>(moves_.size()); }
    int position() const { return position_; }
    /// Why it stops before its file does, if it does.
    const std::optional<std::string>& shortfall() const { return shortfall_; }
    /// Plays the next command, if there is one. Throws Failure if it goes otherwise than recorded.
    std::vector<view::Notice> step();
    void seek(int position);

private:
    Rules rules_;
    std::string path_;
    std::vector<record::Move> moves_;
    std::optional<std::string> shortfall_;
    /// By position. Packed as saves, because a late world is megabytes.
    std::map<int, std::string> checkpoints_;
    std::unique_ptr<game::Game> game_;
    int position_ = 0;
};

} // namespace andon::store
