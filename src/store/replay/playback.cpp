#include "store/replay/playback.hpp"

#include <fcntl.h>
#include <fmt/core.h>

namespace andon::store {

namespace {

/// Nothing if there is none, which is so whenever a chapter has just been sealed.
std::string open_chapter_of(const std::string& path) {
    try {
        return read_start(open_chapter_path(path), largest_recording);
    } catch (const Failure&) {
        return "";
    }
}

} // namespace

std::vector<view::Notice> Playhead::step() {
    for (; looks_learnt_ < recording_.looks().size(); ++looks_learnt_) {
        game_.learn(recording_.looks()[looks_learnt_]);
    }
    ++position_;
    return game_.apply(recording_.moment(position_), recording_.key_for(position_) == position_);
}

void Playhead::seek(int position) {
    if (const int key = recording_.key_for(position); position < position_ || key > position_) {
        position_ = key - 1;
    }
    while (position_ < position) {
        step();
    }
}

Replay::Replay(const Rules& rules, std::string path) : path_(std::move(path)) {
    const std::string bytes = read_file(path_, std::max(largest_recording, largest_journal));
    if (is_recording(bytes) || path_.ends_with(".replay")) {
        open_recording(bytes, path_);
    } else {
        open_journal(rules, bytes);
    }
    try {
        playhead_.emplace(*recording_);
    } catch (const Failure& failure) {
        refuse(failure.what());
    }
}

void Replay::refuse(std::string_view cause) const {
    throw Failure(fmt::format("cannot play {}: {}", path_, cause));
}

void Replay::open_recording(std::string_view bytes, const std::string& path) {
    try {
        recording_.emplace(bytes);
    } catch (const Failure& failure) {
        refuse(failure.what());
    }
    std::vector<Moment> open = decode_open_chapter(open_chapter_of(path), recording_->sound_size());
    const bool is_whole = recording_->sound_size() == bytes.size() || !open.empty();
    recording_->set_open_chapter(std::move(open));
    if (recording_->size() == 0) {
        refuse("it is damaged or cut short before its first move");
    }
    if (!is_whole) {
        shortfall_ = fmt::format("{} is damaged or cut short after command {}", path, length());
    }
}

void Replay::open_journal(const Rules& rules, std::string_view bytes) {
    const std::string beside = recording_beside(path_);
    try {
        converter_.emplace(rules, bytes, path_);
    } catch (const Failure&) {
        if (!path_exists(beside)) {
            throw;
        }
    }
    // The journal is what was asked for, but only a recording goes on across a change of rules.
    if (!converter_ || (converter_->changes_rules() && path_exists(beside))) {
        converter_.reset();
        open_recording(read_file(beside, largest_recording), beside);
        return;
    }
    recording_.emplace(converter_->convert_more());
}

void Replay::prepare() {
    if (converter_ && !converter_->is_done()) {
        recording_->read_on(converter_->convert_more());
    }
}

std::optional<std::string> Replay::shortfall() const {
    return converter_ ? converter_->shortfall() : shortfall_;
}

std::vector<view::Notice> Replay::step() {
    if (position() == ready()) {
        prepare();
    }
    try {
        return position() < ready() ? playhead_->step() : std::vector<view::Notice>{};
    } catch (const Failure& failure) {
        refuse(failure.what());
    }
}

void Replay::seek(int position) {
    while (converter_ && !converter_->is_done() && ready() < position) {
        prepare();
    }
    try {
        playhead_->seek(std::clamp(position, 0, ready()));
    } catch (const Failure& failure) {
        refuse(failure.what());
    }
}

LiveFollower::LiveFollower(const SavePaths& paths)
    : paths_(paths), file_(paths.recording(), O_RDONLY),
      recording_(file_.read_all(largest_recording)) {
    // Twice, in case the open chapter was sealed between the two files being read.
    read_news();
    read_news();
    if (recording_.size() == 0) {
        throw Failure(fmt::format("{} has no game to watch", unescape_name(stem_of(paths.save()))));
    }
    playhead_.emplace(recording_);
    playhead_->seek(recording_.size() - 1);
}

void LiveFollower::read_news() {
    const std::uint64_t before = recording_.sound_size();
    recording_.read_on(file_.read_from(before, largest_recording));
    const std::string open = open_chapter_of(paths_.recording());
    if (std::exchange(open_bytes_, open.size()) == open.size() &&
        recording_.sound_size() == before) {
        return;
    }
    std::vector<Moment> moments = decode_open_chapter(open, recording_.sound_size());
    if (moments.empty()) {
        // It follows a chapter that has yet to be read, so it is looked at again next time.
        open_bytes_ = 0;
    } else {
        recording_.set_open_chapter(std::move(moments));
    }
}

std::optional<std::vector<view::Notice>> LiveFollower::catch_up() {
    read_news();
    std::optional<std::vector<view::Notice>> perceived;
    while (playhead_->position() < recording_.size() - 1) {
        std::ranges::move(playhead_->step(),
                          std::back_inserter(perceived ? *perceived : perceived.emplace()));
    }
    return perceived;
}

} // namespace andon::store
