#include "store/save/journal.hpp"

#include "base/bytes.hpp"
#include "store/save/framing.hpp"

namespace andon::store {

namespace {

constexpr std::string_view magic = "ANDONLOG";
constexpr std::size_t longest_torn_record = 16'000;

} // namespace

std::string encode_header(const JournalHeader& header) {
    return std::string{magic} +
           framed(to_bytes(save_format, header, header.setup.terms, header.setup.ghosts));
}

std::string encode_record(const Record& record) {
    return framed(to_bytes(record));
}

JournalReader::JournalReader(std::string_view bytes) : RecordReader(bytes) {
    const auto payload =
        bytes.starts_with(magic) && seek(magic.size()) ? next_payload() : std::nullopt;
    if (!payload) {
        throw Damaged("it is not a journal of Andon, or its start is damaged");
    }
    ByteReader reader{*payload};
    fields(reader, format_);
    if (format_ > save_format) {
        throw Failure("it is from a newer version of Andon");
    }
    fields(reader, header_);
    if (format_ >= 2) {
        fields(reader, header_.setup.terms, header_.setup.ghosts);
    }
}

std::optional<std::string_view> RecordReader::next_payload() {
    std::string_view rest = bytes_.substr(offset_);
    const std::optional<std::string_view> payload = take_frame(rest);
    offset_ = bytes_.size() - rest.size();
    return payload;
}

std::optional<Record> RecordReader::next() {
    const std::size_t before = offset_;
    const auto payload = offset_ < bytes_.size() ? next_payload() : std::nullopt;
    if (!payload) {
        return std::nullopt;
    }
    try {
        ByteReader reader{*payload};
        Record record;
        fields(reader, record);
        return record;
    } catch (const Failure&) {
        offset_ = before;
        return std::nullopt;
    }
}

bool RecordReader::seek(std::uint64_t offset) {
    const bool inside = offset >= offset_ && offset <= bytes_.size();
    offset_ = inside ? offset : offset_;
    return inside;
}

bool is_torn_record(std::string_view bytes) {
    constexpr std::size_t longest_checksum = 5;
    if (bytes.size() > longest_torn_record) {
        return false;
    }
    // A damaged length also runs past the end, but has sound records behind it.
    for (std::size_t from = 0; from < bytes.size(); ++from) {
        if (RecordReader{bytes.substr(from)}.next()) {
            return false;
        }
    }
    try {
        ByteReader reader{bytes};
        std::size_t size = 0;
        fields(reader, size);
        reader.take(size);
        return reader.rest().size() < longest_checksum;
    } catch (const Failure&) {
        return true;
    }
}

record::Move record_of(const view::Command& command, const game::Game& after) {
    return {command, after.world().now.whole_turns(), after.world().rng.fingerprint()};
}

std::optional<std::vector<view::Notice>> replay_move(game::Game& game, const record::Move& move) {
    view::Reply reply = game.submit(move.command);
    auto* accepted = std::get_if<view::Accepted>(&reply);
    const record::Move again = record_of(move.command, game);
    if (accepted == nullptr || again.turn != move.turn || again.fingerprint != move.fingerprint) {
        return std::nullopt;
    }
    return std::move(accepted->notices);
}

std::optional<record::End> find_end(JournalReader reader) {
    while (const std::optional<Record> each = reader.next()) {
        if (const auto* end = std::get_if<record::End>(&*each)) {
            return *end;
        }
    }
    return std::nullopt;
}

} // namespace andon::store
