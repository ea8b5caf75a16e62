// A recording's file: a header and then chapters, each of which begins with a key moment and is
// compressed by itself. While a game goes on, the chapter being written is in a file beside it.
#pragma once

#include "store/replay/moment.hpp"

#include <map>
#include <optional>
#include <span>

namespace andon::store {

inline constexpr unsigned recording_format = 1;
inline constexpr std::size_t largest_recording = 64'000'000;
/// The most that has to be decoded in order to seek.
inline constexpr int moments_per_chapter = 1000;

struct RecordingHeader {
    std::uint64_t run_id = 0;
    bool from_the_start = true;

    void flatten(auto& archive) { fields(archive, run_id, from_the_start); }
};

bool is_recording(std::string_view bytes);
std::string encode_header(const RecordingHeader& header);
std::string encode_chapter(std::span<const Moment> moments);

std::string open_chapter_path(const std::string& recording);
/// It names the size of the recording that it follows, so a stale one is never taken for news.
std::string encode_opening(std::uint64_t recording_size);
std::string encode_moment(const Moment& moment);
/// As many as are sound. None if it follows a recording of another size.
std::vector<Moment> decode_open_chapter(std::string_view bytes, std::uint64_t recording_size);

class Recording {
public:
    /// Reads as far as it is sound. Throws Damaged, or Failure for a newer format.
    explicit Recording(std::string_view bytes);

    const RecordingHeader& header() const { return header_; }
    /// The bytes that have been found sound.
    std::uint64_t sound_size() const { return sound_size_; }
    /// In moments.
    int size() const { return sealed_ + static_cast<int>(open_.size()); }
    const std::vector<Look>& looks() const { return looks_; }
    /// By position.
    const std::multimap<int, std::string>& milestones() const { return milestones_; }
    /// At the end of the last chapter.
    std::uint64_t journal_size() const { return journal_size_; }

    /// Takes the bytes that follow `sound_size`.
    void read_on(std::string_view bytes);
    void set_open_chapter(std::vector<Moment> moments);

    /// The key moment from which a position is reached.
    int key_for(int position) const;
    /// Only its parts. It lasts until the next call. Throws Failure.
    const Moment& moment(int position);

private:
    struct Chapter {
        int count = 0;
        std::string packed;
    };

    void add_chapter(std::string_view payload);
    void add_looks(std::vector<Look> looks);

    RecordingHeader header_;
    std::uint64_t sound_size_ = 0;
    std::uint64_t journal_size_ = 0;
    std::map<int, Chapter> chapters_; ///< By the position at which they begin.
    int sealed_ = 0;
    std::vector<Moment> open_;
    std::vector<Look> looks_;
    std::map<std::string, int> look_counts_;
    std::size_t look_bytes_ = 0;
    std::multimap<int, std::string> milestones_;
    int unpacked_from_ = -1;
    std::vector<Moment> unpacked_;
};

} // namespace andon::store
