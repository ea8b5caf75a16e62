// Games seen from outside: a recorded one played to any point, or a live one followed. Neither
// takes a lock or writes anything.
#pragma once

#include "store/replay/conversion.hpp"
#include "store/replay/recorded_game.hpp"

namespace andon::store {

/// A position in a recording, which must not be empty. Moving throws Failure at a moment that
/// cannot be shown.
class Playhead {
public:
    explicit Playhead(Recording& recording) : recording_(recording) { seek(0); }

    const view::Queries& queries() const { return game_; }
    int position() const { return position_; }
    /// Returns the messages of the next moment.
    std::vector<view::Notice> step();
    void seek(int position);

private:
    Recording& recording_;
    RecordedGame game_;
    std::size_t looks_learnt_ = 0;
    int position_ = -1;
};

/// A recording, or a journal that is made into one as far as it is looked at.
class Replay {
public:
    /// Throws Failure. One that is cut short or damaged plays as far as it is sound.
    Replay(const Rules& rules, std::string path);

    const view::Queries& queries() const { return playhead_->queries(); }
    /// Positions count commands, from 0 to this.
    int length() const { return converter_ ? converter_->length() : recording_->size() - 1; }
    int position() const { return playhead_->position(); }
    /// The furthest position that can be gone to at once.
    int ready() const { return recording_->size() - 1; }
    /// Makes a little more ready, if there is any more.
    void prepare();
    /// Those up to `ready`.
    const std::multimap<int, std::string>& milestones() const { return recording_->milestones(); }
    /// Why it stops before its file does, if it does.
    std::optional<std::string> shortfall() const;

    /// Both prepare as much as they need.
    std::vector<view::Notice> step();
    void seek(int position);

private:
    void open_recording(std::string_view bytes, const std::string& path);
    void open_journal(const Rules& rules, std::string_view bytes);
    [[noreturn]] void refuse(std::string_view cause) const;

    std::string path_;
    std::optional<JournalConverter> converter_;
    std::optional<Recording> recording_;
    std::optional<Playhead> playhead_;
    std::optional<std::string> shortfall_;
};

class LiveFollower {
public:
    /// Throws Failure if there is no recording there to follow.
    explicit LiveFollower(const SavePaths& paths);

    const view::Queries& queries() const { return playhead_->queries(); }
    /// The messages of the moves made since the last call, or nothing if there were none.
    std::optional<std::vector<view::Notice>> catch_up();
    bool is_being_played() const { return lock_holder(paths_.lock()).has_value(); }

private:
    void read_news();

    SavePaths paths_;
    File file_; ///< Kept open, since the end of the run moves it.
    Recording recording_;
    std::size_t open_bytes_ = 0;
    std::optional<Playhead> playhead_;
};

} // namespace andon::store
