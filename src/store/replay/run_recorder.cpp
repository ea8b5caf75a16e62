#include "store/replay/run_recorder.hpp"

namespace andon::store {

namespace {

/// Going on with a recording means reading it.
constexpr int moves_between_tries = 20;

} // namespace

void RunRecorder::attempt(const std::function<void(Recorder&)>& step) {
    try {
        if (recorder_) {
            step(*recorder_);
        }
    } catch (const Failure&) {
        recorder_.reset();
        moves_until_retry_ = moves_between_tries;
    }
}

void RunRecorder::catch_up(const view::Queries& queries, std::uint64_t journal_size,
                           std::span<const view::Notice> notices) {
    if (!recorder_ && --moves_until_retry_ <= 0) {
        try {
            recorder_.emplace(path_, header_);
        } catch (const Failure&) {
            moves_until_retry_ = moves_between_tries;
        }
        header_.from_the_start = false;
    }
    if (recorder_ && recorder_->journal_size() != journal_size) {
        add(queries, notices, {}, journal_size);
    }
}

void RunRecorder::add(const view::Queries& queries, std::span<const view::Notice> notices,
                      std::span<const record::Milestone> milestones, std::uint64_t journal_size) {
    attempt([&](Recorder& recorder) { recorder.add(queries, notices, milestones, journal_size); });
}

bool RunRecorder::seal_full_chapter() {
    const bool full = recorder_ && recorder_->chapter_is_full();
    if (full) {
        seal();
    }
    return full;
}

void RunRecorder::seal() {
    attempt([](Recorder& recorder) { recorder.seal(); });
}

} // namespace andon::store
