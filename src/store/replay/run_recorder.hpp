// A run's recording, which is never worth stopping the game for.
#pragma once

#include "store/replay/recorder.hpp"

#include <functional>

namespace andon::store {

/// After a fault it lets some moves go by, and then takes up again with a key moment.
class RunRecorder {
public:
    RunRecorder(std::string path, RecordingHeader header)
        : path_(std::move(path)), header_(header) {}

    /// Records how things stand, unless the recording has reached this point of the journal. It
    /// comes before each move, and is what first touches the files.
    void catch_up(const view::Queries& queries, std::uint64_t journal_size,
                  std::span<const view::Notice> notices = {});
    void add(const view::Queries& queries, std::span<const view::Notice> notices,
             std::span<const record::Milestone> milestones, std::uint64_t journal_size);
    /// True if it sealed one.
    bool seal_full_chapter();
    void seal();

private:
    void attempt(const std::function<void(Recorder&)>& step);

    std::string path_;
    RecordingHeader header_;
    std::optional<Recorder> recorder_;
    int moves_until_retry_ = 0;
};

} // namespace andon::store
