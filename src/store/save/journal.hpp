// The journal: every command of a run, each in a record with its own checksum. It brings a
// snapshot up to the last move, and when the run ends it is the replay.
#pragma once

#include "game/game.hpp"
#include "store/save/snapshot.hpp"

namespace andon::store {

inline constexpr std::size_t largest_journal = 64'000'000;

struct JournalHeader {
    std::uint64_t run_id = 0;
    std::uint64_t rules_id = 0;
    game::Setup setup;
    Mode mode = Mode::normal;
    std::int64_t started = 0; ///< Unix time.
    bool from_the_start = true;

    void flatten(auto& archive) {
        fields(archive, run_id, rules_id, setup, mode, started, from_the_start);
    }
};

namespace record {

/// With enough of the state after it to notice at once when a replay strays.
struct Move {
    view::Command command;
    int turn = 0;
    std::uint8_t fingerprint = 0;

    void flatten(auto& archive) { fields(archive, command, turn, fingerprint); }
};

struct NewRules {
    std::uint64_t rules_id = 0;

    void flatten(auto& archive) { fields(archive, rules_id); }
};

/// Holds all that is still to be written, so that any later start can finish the job.
struct End {
    std::uint64_t hash = 0;
    std::string log_line;
    std::uint64_t log_size = 0; ///< The line cannot be in the log before this offset.
    std::string morgue;

    void flatten(auto& archive) { fields(archive, hash, log_line, log_size, morgue); }
};

/// For the morgue's timeline. It follows the move that brought it about.
struct Milestone {
    int turn = 0;
    std::string place;
    std::string text;
    int livelog_type = 0; ///< NetHack's mask. Zero keeps it out of the livelog.

    void flatten(auto& archive) { fields(archive, turn, place, text, livelog_type); }
};

} // namespace record

using Record = std::variant<record::Move, record::NewRules, record::End, record::Milestone>;

std::string encode_header(const JournalHeader& header);
std::string encode_record(const Record& record);

/// The bytes must outlive the reader.
class RecordReader {
public:
    explicit RecordReader(std::string_view bytes) : bytes_(bytes) {}

    /// Nothing at the end, or at a record that is torn or damaged.
    std::optional<Record> next();
    /// Just past the last sound record that was read.
    std::size_t offset() const { return offset_; }
    /// Forwards only. False if that is outside the records.
    bool seek(std::uint64_t offset);

protected:
    std::optional<std::string_view> next_payload();

private:
    std::string_view bytes_;
    std::size_t offset_ = 0;
};

class JournalReader : public RecordReader {
public:
    /// Throws Damaged, or Failure for a newer format.
    explicit JournalReader(std::string_view bytes);

    const JournalHeader& header() const { return header_; }
    unsigned format() const { return format_; }

private:
    unsigned format_ = 0;
    JournalHeader header_;
};

/// From where the reader stands.
std::optional<record::End> find_end(JournalReader reader);

/// Whether these last bytes of a journal are no more than one record whose writing was cut short.
bool is_torn_record(std::string_view bytes);

record::Move record_of(const view::Command& command, const game::Game& after);
/// What the hero perceived, or nothing if the game does not do just what it did when recorded.
std::optional<std::vector<view::Notice>> replay_move(game::Game& game, const record::Move& move);

} // namespace andon::store
