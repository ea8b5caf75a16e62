#include "store/replay/journal_follower.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

namespace andon::store {

JournalFollower::JournalFollower(const Rules& rules, const SavePaths& paths) : lock_(paths.lock()) {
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

std::optional<std::vector<view::Notice>> JournalFollower::catch_up() {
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

} // namespace andon::store
