// Writes a recording: to its files as a game is played, or all in memory.
#pragma once

#include "base/files.hpp"
#include "store/replay/moment_writer.hpp"
#include "store/replay/recording.hpp"
#include "store/save/timeline.hpp"

namespace andon::store {

/// Each moment is in a file when `add` returns. Everything here throws Failure, after which the
/// files are still sound and a new Recorder can go on with them.
class Recorder {
public:
    /// Goes on with the recording at the path if it is of this run, and else begins one.
    Recorder(std::string path, const RecordingHeader& header);

    /// As of the last moment in the recording.
    std::uint64_t journal_size() const { return journal_size_; }
    void add(const view::Queries& queries, std::span<const view::Notice> notices,
             std::span<const record::Milestone> milestones, std::uint64_t journal_size);
    bool chapter_is_full() const { return open_moments_ >= moments_per_chapter; }
    /// Compresses the open chapter onto the end of the recording.
    void seal();

private:
    std::string path_;
    std::uint64_t size_ = 0;
    std::uint64_t journal_size_ = 0;
    MomentWriter writer_;
    File open_chapter_;
    int open_moments_ = 0;
};

/// Seals whatever chapter a killed game left open. Damaged bytes are kept in a file beside it.
/// Nothing if there is no recording at the path. Throws Failure.
std::optional<Recording> close_recording(const std::string& path);

/// For a game that is played by a bot, or from its journal.
class RecordingBuilder {
public:
    RecordingBuilder(std::uint64_t run_id, const game::Game& game,
                     std::span<const view::Notice> opening);

    void add(const game::Game& game, std::span<const view::Notice> notices);
    /// The bytes that have come of it since the last call.
    std::string take();
    void seal();

private:
    MomentWriter writer_;
    Progress progress_;
    std::vector<Moment> open_;
    std::string bytes_;
};

} // namespace andon::store
