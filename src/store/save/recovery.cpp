#include "store/save/recovery.hpp"

#include "store/logs/log_line.hpp"
#include "store/save/content_keys.hpp"

#include <fmt/core.h>

namespace andon::store {

namespace {

constexpr std::string_view other_rules =
    "it was recorded under other rules, and plays only under those";

template <class Fault = Failure>
[[noreturn]] void refuse(const std::string& path, std::string_view cause) {
    throw Fault(fmt::format("cannot use {}: {}. It has been left as it is.", path, cause));
}

std::optional<Snapshot> read_snapshot(const Rules& rules, const SavePaths& paths,
                                      Recovery& recovery) {
    for (const std::string& path : {paths.save(), paths.fallback()}) {
        if (!path_exists(path)) {
            continue;
        }
        const std::string bytes = read_start(path, largest_save + 1);
        try {
            if (bytes.size() > largest_save) {
                throw Damaged(fmt::format("it is over the limit of {} bytes", largest_save));
            }
            Snapshot snapshot = decode_snapshot(*rules.content, bytes);
            recovery.rules_changed =
                !is_played_by(rules, snapshot.bookmark.rules_id, format_of_save(bytes));
            return snapshot;
        } catch (const Damaged& damage) {
            recovery.damaged_files.push_back(path);
            recovery.damage = recovery.damage.value_or(damage.what());
        } catch (const Failure& failure) {
            refuse(path, failure.what());
        }
    }
    return std::nullopt;
}

std::optional<JournalReader> open_journal(std::string_view bytes, const std::string& path) {
    try {
        return JournalReader{bytes};
    } catch (const Damaged&) {
        return std::nullopt;
    } catch (const Failure& failure) {
        refuse(path, failure.what());
    }
}

/// False if the moves do not play out as they were recorded.
bool play_forward(JournalReader reader, std::uint64_t rules_id, Recovery& recovery) {
    while (const std::optional<Record> each = reader.next()) {
        const auto* move = std::get_if<record::Move>(&*each);
        const auto* change = std::get_if<record::NewRules>(&*each);
        if ((move != nullptr && !replay_move(*recovery.game, *move)) ||
            (change != nullptr && change->rules_id != rules_id)) {
            return false;
        }
        recovery.moves_replayed += move != nullptr ? 1 : 0;
    }
    recovery.journal_used = reader.offset();
    return true;
}

/// With no snapshot to go on from, the journal is enough if it goes back to the beginning.
std::optional<Snapshot> begin_again(const Rules& rules, const SavePaths& paths,
                                    const std::optional<JournalReader>& journal,
                                    Recovery& recovery) {
    if (journal) {
        const JournalHeader& header = journal->header();
        recovery.header = header;
        recovery.end = find_end(*journal);
        const bool has_moves = JournalReader{*journal}.next().has_value();
        if (recovery.end || (!has_moves && !recovery.damage && header.from_the_start)) {
            return std::nullopt;
        }
        if (header.rules_id == rules.id && header.from_the_start) {
            return Snapshot{
                {header.run_id, rules.id, journal->offset(), 0, header.mode, header.started},
                game::begin_campaign(*rules.content, header.setup).world};
        }
    }
    if (recovery.damage) {
        refuse<BeyondRecovery>(recovery.damaged_files.front(), *recovery.damage);
    }
    if (journal) {
        refuse<BeyondRecovery>(paths.journal(),
                               "its save is missing, and it cannot be replayed by this version");
    }
    return std::nullopt;
}

/// A change of rules is recorded before the snapshot that follows it, so it may stand alone.
bool holds_nothing_to_play(std::string_view tail) {
    RecordReader reader{tail};
    const std::optional<Record> first = reader.next();
    const bool only_rules = first && std::holds_alternative<record::NewRules>(*first);
    return is_torn_record(tail.substr(only_rules ? reader.offset() : 0));
}

} // namespace

Recovery recover(const Rules& rules, const SavePaths& paths) {
    Recovery recovery;
    const std::string bytes =
        path_exists(paths.journal()) ? read_start(paths.journal(), largest_journal) : "";
    recovery.journal_too_large = size_of_file(paths.journal()) > largest_journal;
    std::optional<JournalReader> journal = open_journal(bytes, paths.journal());
    std::optional<Snapshot> snapshot = read_snapshot(rules, paths, recovery);
    if (!snapshot && !(snapshot = begin_again(rules, paths, journal, recovery))) {
        return recovery;
    }

    const Bookmark& bookmark = recovery.bookmark = snapshot->bookmark;

    if (!journal || journal->header().run_id != bookmark.run_id ||
        !journal->seek(bookmark.journal_offset)) {
        recovery.game = std::make_unique<game::Game>(rules.content, std::move(snapshot->world));
        return recovery;
    }
    recovery.header = journal->header();
    recovery.end = find_end(*journal);
    recovery.journal_used = journal->offset();
    const bool has_tail = bytes.size() > journal->offset();
    recovery.game = std::make_unique<game::Game>(
        rules.content, has_tail ? snapshot->world : std::move(snapshot->world));
    const bool played = !recovery.rules_changed && play_forward(*journal, rules.id, recovery);
    if (!played && has_tail) {
        recovery.game = std::make_unique<game::Game>(rules.content, std::move(snapshot->world));
        recovery.moves_replayed = 0;
    }
    if (const auto rest = std::string_view{bytes}.substr(recovery.journal_used);
        !recovery.journal_too_large && !holds_nothing_to_play(rest)) {
        recovery.unplayed = rest;
    }
    return recovery;
}

JournalReader open_replay(const Rules& rules, std::string_view bytes, const std::string& path) {
    const std::optional<JournalReader> journal = open_journal(bytes, path);
    if (!journal) {
        refuse(path, "it is not a journal of Andon, or its start is damaged");
    }
    if (!is_played_by(rules, journal->header().rules_id, journal->format()) ||
        !journal->header().from_the_start) {
        refuse(path, journal->header().from_the_start ? other_rules
                                                      : "it begins in the middle of a game");
    }
    return *journal;
}

Replayed replay(const Rules& rules, const std::string& path, const rules::Observer& observer) {
    const std::string bytes = read_file(path, largest_journal);
    JournalReader journal = open_replay(rules, bytes, path);
    Replayed result;
    result.game = std::make_unique<game::Game>(
        rules.content,
        game::begin_campaign(*rules.content, journal.header().setup, observer).world);
    result.game->set_observer(observer);
    while (const std::optional<Record> each = journal.next()) {
        if (const auto* move = std::get_if<record::Move>(&*each)) {
            ++result.commands;
            if (!replay_move(*result.game, *move)) {
                throw Failure(fmt::format("{} differs at command {}, turn {}", path,
                                          result.commands, move->turn));
            }
        } else if (const auto* end = std::get_if<record::End>(&*each)) {
            // The hash covers the fields of its own format.
            if (journal.format() == save_format &&
                end->hash != play_hash(*rules.content, result.game->world())) {
                throw Failure(fmt::format("{} differs in its final state", path));
            }
        } else if (std::holds_alternative<record::NewRules>(*each)) {
            refuse(path, other_rules);
        }
    }
    if (journal.offset() != bytes.size()) {
        throw Failure(
            fmt::format("{} is damaged or cut short after command {}", path, result.commands));
    }
    result.hash = state_hash(*rules.content, result.game->world());
    return result;
}

} // namespace andon::store
