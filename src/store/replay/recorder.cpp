#include "store/replay/recorder.hpp"

#include "store/save/slot.hpp"

#include <fcntl.h>

namespace andon::store {

namespace {

Moment moment_of(MomentWriter& writer, const view::Queries& queries,
                 std::span<const view::Notice> notices,
                 std::span<const record::Milestone> milestones, bool is_key) {
    Moment moment = writer.write(queries, notices, is_key);
    for (const record::Milestone& milestone : milestones) {
        moment.milestones.push_back(milestone.place + ": " + milestone.text);
    }
    return moment;
}

/// Returns the chapter's bytes, which are on the disk before the open one is removed.
std::string seal_onto(const std::string& path, std::uint64_t size,
                      std::span<const Moment> moments) {
    std::string chapter = moments.empty() ? "" : encode_chapter(moments);
    if (size + chapter.size() > largest_recording) {
        throw Failure("the recording is full");
    }
    const File file{path, O_WRONLY | O_APPEND};
    file.truncate(size);
    file.write(chapter);
    file.sync();
    remove_file(open_chapter_path(path));
    return chapter;
}

std::vector<Moment> read_open_chapter(const std::string& path, std::uint64_t size) {
    const std::string open = open_chapter_path(path);
    return decode_open_chapter(path_exists(open) ? read_start(open, largest_recording) : "", size);
}

} // namespace

std::optional<Recording> close_recording(const std::string& path) {
    if (!path_exists(path)) {
        return std::nullopt;
    }
    const std::string bytes = read_start(path, largest_recording);
    std::optional<Recording> recording;
    try {
        recording.emplace(bytes);
    } catch (const Damaged&) {
        set_aside(path);
        return std::nullopt;
    }
    const std::uint64_t size = recording->sound_size();
    const std::vector<Moment> open = read_open_chapter(path, size);
    // Unless they are the open chapter itself, whose sealing was cut short.
    if (size < bytes.size() && open.empty()) {
        replace_file(unused_path(path, ".tail"), std::string_view{bytes}.substr(size));
    }
    if (size < bytes.size() || path_exists(open_chapter_path(path))) {
        recording->read_on(seal_onto(path, size, open));
    }
    return recording;
}

Recorder::Recorder(std::string path, const RecordingHeader& header) : path_(std::move(path)) {
    const std::optional<Recording> recording = close_recording(path_);
    if (recording && recording->header().run_id == header.run_id) {
        size_ = recording->sound_size();
        journal_size_ = recording->journal_size();
        writer_ = MomentWriter{recording->looks()};
        return;
    }
    if (recording) {
        set_aside(path_);
    }
    remove_file(open_chapter_path(path_));
    const std::string bytes = encode_header(header);
    File{path_, O_WRONLY | O_CREAT | O_TRUNC}.write(bytes);
    size_ = bytes.size();
}

void Recorder::add(const view::Queries& queries, std::span<const view::Notice> notices,
                   std::span<const record::Milestone> milestones, std::uint64_t journal_size) {
    if (chapter_is_full()) {
        seal();
    }
    const bool is_key = open_moments_ == 0;
    if (is_key) {
        open_chapter_ = File{open_chapter_path(path_), O_WRONLY | O_CREAT | O_TRUNC | O_APPEND};
        open_chapter_.write(encode_opening(size_));
    }
    Moment moment = moment_of(writer_, queries, notices, milestones, is_key);
    moment.journal_size = journal_size;
    open_chapter_.write(encode_moment(moment));
    journal_size_ = journal_size;
    ++open_moments_;
}

void Recorder::seal() {
    if (open_moments_ == 0) {
        return;
    }
    // Read back, so that a chapter takes no memory while it is played.
    const std::vector<Moment> moments = read_open_chapter(path_, size_);
    if (std::ssize(moments) != open_moments_) {
        throw Failure("the open chapter is not as it was written");
    }
    size_ += seal_onto(path_, size_, moments).size();
    open_moments_ = 0;
}

RecordingBuilder::RecordingBuilder(std::uint64_t run_id, const game::Game& game,
                                   std::span<const view::Notice> opening)
    : progress_(game), bytes_(encode_header(RecordingHeader{run_id})) {
    add(game, opening);
}

void RecordingBuilder::add(const game::Game& game, std::span<const view::Notice> notices) {
    const std::vector<record::Milestone> milestones = milestones_since(progress_, game, notices);
    progress_ = Progress{game};
    open_.push_back(moment_of(writer_, game, notices, milestones, open_.empty()));
    if (std::ssize(open_) == moments_per_chapter) {
        seal();
    }
}

std::string RecordingBuilder::take() {
    return std::exchange(bytes_, {});
}

void RecordingBuilder::seal() {
    if (!open_.empty()) {
        bytes_ += encode_chapter(std::exchange(open_, {}));
    }
}

} // namespace andon::store
