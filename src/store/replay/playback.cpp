#include "store/replay/playback.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

namespace andon::store {

namespace {

constexpr int most_checkpoints = 40;
constexpr int fewest_moves_between_checkpoints = 200;

} // namespace

LiveFollower::LiveFollower(const Rules& rules, const SavePaths& paths) : lock_(paths.lock()) {
    Recovery recovery = recover(rules, paths);
    // A snapshot taken while the files were being read is ahead of the journal that was read.
    for (int tries = 3; tries > 0 && recovery.game && !recovery.header; --tries) {
        recovery = recover(rules, paths);
    }
    if (!recovery.game || !recovery.header) {
        throw Failure(fmt::format("{} has no game to watch", unescape_name(stem_of(paths.save()))));
    }
    if (recovery.rules_changed) {
        throw Failure("that game was last played under another version, and cannot be watched");
    }
    game_ = std::move(recovery.game);
    journal_.open(paths.journal(), std::ios::binary);
    offset_ = recovery.journal_used;
}

std::optional<std::vector<view::Notice>> LiveFollower::catch_up() {
    journal_.clear();
    journal_.seekg(static_cast<std::streamoff>(offset_));
    const std::string bytes{std::istreambuf_iterator<char>{journal_}, {}};
    RecordReader reader{bytes};
    std::optional<std::vector<view::Notice>> perceived;
    while (const std::optional<Record> each = reader.next()) {
        const auto* move = std::get_if<record::Move>(&*each);
        const auto notices = move != nullptr ? replay_move(*game_, *move) : std::nullopt;
        if (std::holds_alternative<record::NewRules>(*each) || (move != nullptr && !notices)) {
            throw Failure("the game has gone on under another version, and cannot be followed");
        }
        if (notices) {
            std::ranges::copy(*notices,
                              std::back_inserter(perceived ? *perceived : perceived.emplace()));
        }
    }
    offset_ += reader.offset();
    return perceived;
}

JournalPlayer::JournalPlayer(Rules rules, const std::string& path)
    : rules_(std::move(rules)), path_(path) {
    const std::string bytes = read_file(path, largest_journal);
    JournalReader journal = open_replay(rules_, bytes, path);
    while (const std::optional<Record> each = journal.next()) {
        if (const auto* move = std::get_if<record::Move>(&*each)) {
            moves_.push_back(*move);
        } else if (std::holds_alternative<record::NewRules>(*each)) {
            shortfall_ =
                fmt::format("{} goes on under other rules after command {}", path, length());
            break;
        }
    }
    if (!shortfall_ && journal.offset() != bytes.size()) {
        shortfall_ = fmt::format("{} is damaged or cut short after command {}", path, length());
    }
    game_ = std::make_unique<game::Game>(
        rules_.content, game::begin_campaign(*rules_.content, journal.header().setup).world);
}

std::vector<view::Notice> JournalPlayer::step() {
    if (position_ == length()) {
        return {};
    }
    const int spacing = std::max(fewest_moves_between_checkpoints, length() / most_checkpoints);
    if (position_ % spacing == 0 && !checkpoints_.contains(position_)) {
        checkpoints_[position_] = encode_snapshot(*rules_.content, {}, game_->world());
    }
    const record::Move& move = moves_[position_++];
    auto notices = replay_move(*game_, move);
    if (!notices) {
        throw Failure(
            fmt::format("{} differs at command {}, turn {}", path_, position_, move.turn));
    }
    return std::move(*notices);
}

void JournalPlayer::seek(int position) {
    position = std::clamp(position, 0, length());
    if (const auto after = checkpoints_.upper_bound(position); after != checkpoints_.begin()) {
        const auto& [at, checkpoint] = *std::prev(after);
        if (position < position_ || at > position_) {
            game_ = std::make_unique<game::Game>(
                rules_.content, decode_snapshot(*rules_.content, checkpoint).world);
            position_ = at;
        }
    }
    while (position_ < position) {
        step();
    }
}

} // namespace andon::store
