// A game together with its files. Every accepted command is in the journal before it is shown,
// so however the process ends, the next start resumes at the last move the player saw. A game that
// was last played under other rules is left untouched until a move is made.
#pragma once

#include "store/replay/run_recorder.hpp"
#include "store/save/recovery.hpp"
#include "store/server/live_status.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace andon::store {

class Run final : public view::Session {
public:
    /// Locks the character and resumes its game, if it has one. Throws Failure.
    Run(Rules rules, Folders folders, std::string name, Venue venue = Venue::home);

    /// Draws the morgue's picture, which this layer cannot.
    std::function<std::vector<std::string>()> last_screen;

    bool has_game() const { return game_ != nullptr; }
    void begin(game::Setup setup, Mode mode);
    /// What to show before the first move: the opening, or what had to be done to resume.
    const std::vector<view::Notice>& preface() const { return preface_; }
    /// What the first move would do to the game for good, if the player should be asked first.
    std::vector<std::string> warnings() const;
    /// What has had to wait, once an ended game has been saved.
    const std::vector<std::string>& delays() const { return delays_; }
    std::uint64_t id() const { return header_.run_id; }
    Mode mode() const { return header_.mode; }
    const JournalHeader& header() const { return header_; }
    const game::Game& game() const { return *game_; }

    const view::Queries& queries() const override { return *game_; }
    view::Reply submit(const view::Command& command) override;
    void after_frame() override;
    /// On leaving: takes a snapshot if anything has happened since the last, or puts an ended game
    /// on record. Throws Failure, and may then be called again.
    void save();

private:
    enum class Durability { in_file, on_disk };

    Recovery recover_or_set_aside();
    void archive_last_run(const Recovery& recovery);
    void resume(Recovery recovery);
    std::vector<std::string> take_over_files(const Recovery& recovery);
    std::vector<std::string> commit_to_these_rules();
    bool would_accept(const view::Command& command) const;
    record::End end_of_run(std::span<const record::Milestone> latest) const;
    void start_journal();
    void append(std::string_view records, Durability durability = Durability::in_file);
    void write_move(const view::Command& command, std::span<const record::Milestone> milestones);
    void read_back();
    void snapshot();
    void finish();
    void post_live_status(Presence presence);
    std::int64_t seconds_played() const;

    Rules rules_;
    Slot slot_;
    std::unique_ptr<game::Game> game_;
    std::vector<view::Notice> preface_;
    JournalHeader header_;
    /// Of a game from other rules, until its first move.
    std::optional<Recovery> untouched_;
    std::optional<RunRecorder> recorder_;
    File journal_;
    std::uint64_t journal_size_ = 0;
    bool ahead_of_journal_ = false; ///< The game holds a move that could not be recorded.
    int unsaved_moves_ = 0;
    int moves_until_snapshot_ = 0;
    std::optional<record::End> end_; ///< Once it is in the journal.
    bool archived_ = false;
    std::vector<std::string> delays_;

    std::int64_t seconds_before_ = 0; ///< Played in earlier sessions.
    std::chrono::steady_clock::time_point opened_at_ = std::chrono::steady_clock::now();
    std::vector<record::Milestone> unposted_;
    bool whereabouts_posted_ = false;
};

} // namespace andon::store
