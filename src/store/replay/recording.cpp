#include "store/replay/recording.hpp"

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "store/save/framing.hpp"
#include "store/save/snapshot.hpp"

#include <fmt/core.h>

namespace andon::store {

namespace {

constexpr std::string_view magic = "ANDONREC";
/// Higher levels save a tenth, and take several times as long.
constexpr int compression_level = 7;
constexpr std::size_t largest_chapter = 16'000'000;
constexpr std::size_t most_look_bytes = 4'000'000;
constexpr int most_looks_of_a_kind = 10'000;
constexpr std::size_t most_parts = 200;
constexpr std::size_t most_milestones = 100'000;
constexpr int most_moments = 10'000'000;

struct MilestoneAt {
    int offset = 0;
    std::string text;

    void flatten(auto& archive) { fields(archive, offset, text); }
};

/// All but the moments can be had without unpacking them.
struct StoredChapter {
    int count = 0;
    std::uint64_t journal_size = 0;
    std::vector<MilestoneAt> milestones;
    std::string looks;
    std::string moments;

    void flatten(auto& archive) {
        fields(archive, count, journal_size, milestones, looks, moments);
    }
};

template <class Value>
Value from_bytes(std::string_view bytes) {
    Value value{};
    ByteReader reader{bytes};
    fields(reader, value);
    return value;
}

std::string unpacked(std::string_view packed, std::size_t limit) {
    std::optional<std::string> bytes = decompress(packed, limit);
    if (!bytes) {
        throw Failure("a chapter cannot be decompressed");
    }
    return std::move(*bytes);
}

std::vector<Moment> unpack_moments(std::string_view packed, int count) {
    const std::string bytes = unpacked(packed, largest_chapter);
    ByteReader reader{bytes};
    std::vector<Moment> moments(count);
    for (std::size_t parts = bounded_field(reader, 0, most_parts); parts > 0; --parts) {
        for (Moment& moment : moments) {
            moment.parts.emplace_back(reader.take(bounded_field(reader, 0, largest_part)));
        }
    }
    return moments;
}

} // namespace

bool is_recording(std::string_view bytes) {
    return bytes.starts_with(magic);
}

std::string encode_header(const RecordingHeader& header) {
    return std::string{magic} + framed(to_bytes(recording_format, header));
}

std::string encode_chapter(std::span<const Moment> moments) {
    StoredChapter chapter{static_cast<int>(moments.size()), moments.back().journal_size};
    std::vector<Look> looks;
    std::size_t parts = 0;
    for (int offset = 0; offset < chapter.count; ++offset) {
        const Moment& moment = moments[offset];
        looks.insert(looks.end(), moment.looks.begin(), moment.looks.end());
        for (const std::string& text : moment.milestones) {
            chapter.milestones.push_back({offset, text});
        }
        parts = std::max(parts, moment.parts.size());
    }
    // Part by part, and not moment by moment, so that like stands beside like.
    ByteWriter columns;
    columns.leaf(parts);
    const std::string unchanged;
    for (std::size_t part = 0; part < parts; ++part) {
        for (const Moment& moment : moments) {
            columns.leaf(part < moment.parts.size() ? moment.parts[part] : unchanged);
        }
    }
    chapter.looks = compress(to_bytes(std::move(looks)), compression_level);
    chapter.moments = compress(columns.bytes(), compression_level);
    return framed(to_bytes(std::move(chapter)));
}

std::string open_chapter_path(const std::string& recording) {
    return recording + ".open";
}

std::string encode_opening(std::uint64_t recording_size) {
    return framed(to_bytes(recording_size));
}

std::string encode_moment(const Moment& moment) {
    return framed(to_bytes(moment));
}

std::vector<Moment> decode_open_chapter(std::string_view bytes, std::uint64_t recording_size) {
    std::vector<Moment> moments;
    if (take_frame(bytes) != to_bytes(recording_size)) {
        return moments;
    }
    try {
        while (const auto payload =
                   std::ssize(moments) < moments_per_chapter ? take_frame(bytes) : std::nullopt) {
            moments.push_back(from_bytes<Moment>(*payload));
        }
    } catch (const Failure&) {
        // Those before it stand.
    }
    return moments;
}

Recording::Recording(std::string_view bytes) {
    std::string_view rest = bytes.substr(std::min(bytes.size(), magic.size()));
    const auto payload = is_recording(bytes) ? take_frame(rest) : std::nullopt;
    if (!payload) {
        throw Damaged("it is not a recording of Andon, or its start is damaged");
    }
    ByteReader reader{*payload};
    unsigned format = 0;
    fields(reader, format);
    if (format > recording_format) {
        throw Failure(
            fmt::format("it is from a newer version of Andon (format {}; this one reads up to {})",
                        format, recording_format));
    }
    fields(reader, header_);
    sound_size_ = bytes.size() - rest.size();
    read_on(rest);
}

void Recording::read_on(std::string_view bytes) {
    try {
        for (std::size_t before = bytes.size(); const auto payload = take_frame(bytes);
             before = bytes.size()) {
            add_chapter(*payload);
            sound_size_ += before - bytes.size();
        }
    } catch (const Failure&) {
        // It is sound up to that chapter.
    }
}

void Recording::add_chapter(std::string_view payload) {
    auto stored = from_bytes<StoredChapter>(payload);
    if (stored.count < 1 || stored.count > moments_per_chapter || sealed_ > most_moments ||
        milestones_.size() + stored.milestones.size() > most_milestones) {
        throw Failure("a chapter has an impossible length");
    }
    const std::string looks = unpacked(stored.looks, most_look_bytes - look_bytes_);
    look_bytes_ += looks.size();
    add_looks(from_bytes<std::vector<Look>>(looks));
    set_open_chapter({});
    for (const MilestoneAt& milestone : stored.milestones) {
        milestones_.emplace(sealed_ + std::clamp(milestone.offset, 0, stored.count - 1),
                            printable(milestone.text));
    }
    chapters_[sealed_] = {stored.count, std::move(stored.moments)};
    sealed_ += stored.count;
    journal_size_ = stored.journal_size;
}

/// Those of an open chapter come a second time, once it is sealed.
void Recording::add_looks(std::vector<Look> looks) {
    for (Look& look : looks) {
        int& count = look_counts_[look.noun];
        if (look.number == count && count < most_looks_of_a_kind) {
            ++count;
            looks_.push_back(std::move(look));
        }
    }
}

void Recording::set_open_chapter(std::vector<Moment> moments) {
    open_ = std::move(moments);
    milestones_.erase(milestones_.lower_bound(sealed_), milestones_.end());
    for (int position = sealed_; Moment & moment : open_) {
        add_looks(std::move(moment.looks));
        for (const std::string& text : moment.milestones) {
            milestones_.emplace(position, printable(text));
        }
        ++position;
    }
}

int Recording::key_for(int position) const {
    return position >= sealed_ ? sealed_ : std::prev(chapters_.upper_bound(position))->first;
}

const Moment& Recording::moment(int position) {
    if (position >= sealed_) {
        return open_[position - sealed_];
    }
    const int key = key_for(position);
    if (key != unpacked_from_) {
        unpacked_ = unpack_moments(chapters_.at(key).packed, chapters_.at(key).count);
        unpacked_from_ = key;
    }
    return unpacked_[position - key];
}

} // namespace andon::store
