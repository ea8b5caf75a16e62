#include "store/archive.hpp"

#include "base/bytes.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "store/book.hpp"
#include "store/ghosts.hpp"
#include "store/last_view.hpp"
#include "store/logs/log_line.hpp"
#include "store/past_runs.hpp"
#include "store/replay/recorder.hpp"
#include "store/save/finished_run.hpp"

#include <fmt/core.h>

namespace andon::store {

namespace {

/// The cause, if it fails.
std::optional<std::string> attempt(const auto& step) {
    try {
        step();
        return std::nullopt;
    } catch (const Failure& failure) {
        return failure.what();
    }
}

void post_score(const Folders& folders, const std::string& line, std::uint64_t since) {
    make_folders(folders.shared);
    append_to_log_once(folders.log(), line, since);
}

void keep_score_for_later(const Slot& slot, const record::End& end) {
    slot.make_folder(slot.folders.waiting_room());
    replace_file(
        fmt::format("{}/{:016x}.score", slot.folders.waiting_room(), hash_text(end.log_line)),
        to_bytes(end.log_line, end.log_size));
}

void post_late_score(const Folders& folders, const std::string& path) {
    const std::string bytes = read_file(path, 2 * longest_log_line);
    ByteReader reader{bytes};
    std::string line;
    std::uint64_t since = 0;
    fields(reader, line, since);
    post_score(folders, line, since);
    remove_file(path);
}

bool is_absent_or_holds(const std::string& path, const std::string& bytes) {
    return !path_exists(path) || read_start(path, bytes.size() + 1) == bytes;
}

/// NAME-RUN, unless that is another ending of the same run, played from a copy of its save.
std::string file_name_for(const Slot& slot, const SavePaths& from, std::uint64_t run_id,
                          const record::End& end) {
    const std::string journal = read_start(from.journal(), largest_journal);
    const std::string first = escape_name(slot.name) + "-" + run_name(run_id);
    std::string name = first;
    for (int number = 2;
         !is_absent_or_holds(slot.folders.morgues() + "/" + name + ".txt", end.morgue) ||
         !is_absent_or_holds(slot.folders.replays() + "/" + name + ".journal", journal);
         ++number) {
        name = fmt::format("{}.{}", first, number);
    }
    return name;
}

void remove_snapshots(const SavePaths& paths) {
    remove_file(view_path(paths));
    remove_file(paths.fallback());
    remove_file(paths.save());
}

/// The journal goes last: for as long as a snapshot is left, it says that the run is over.
void move_run(const SavePaths& from, const SavePaths& to) {
    remove_snapshots(from);
    const std::string open_chapter = open_chapter_path(from.recording());
    if (path_exists(open_chapter)) {
        move_file(open_chapter, open_chapter_path(to.recording()), largest_recording);
    }
    if (path_exists(from.recording())) {
        move_file(from.recording(), to.recording(), largest_recording);
    }
    move_file(from.journal(), to.journal(), largest_journal);
}

void file_run(const Slot& slot, const SavePaths& from, std::uint64_t run_id,
              const record::End& end) {
    const std::string name = file_name_for(slot, from, run_id, end);
    slot.make_folder(slot.folders.morgues());
    replace_file(slot.folders.morgues() + "/" + name + ".txt", end.morgue);
    slot.make_folder(slot.folders.replays());
    // A chapter that cannot be sealed goes along as it is, and still plays.
    attempt([&] { close_recording(from.recording()); });
    if (slot.venue == Venue::server) {
        // What is missed here, `andon-server install` publishes.
        attempt([&] { publish_run(slot.folders, name, from.recording()); });
    }
    move_run(from, {slot.folders.replays() + "/" + name});
}

/// A mod or a debug command could write anything in the book, or leave any ghost.
std::optional<std::string> remember(const Slot& slot, const record::End& end) {
    const LogFields game{trimmed(end.log_line)};
    const auto mode = enum_named<Mode>(game.raw("mode"));
    if (mode == Mode::debug || mode == Mode::modded) {
        return std::nullopt;
    }
    attempt([&] { settle_ghosts(slot.folders, game); });
    return attempt([&] { write_in_book(book_path(slot.folders, slot.venue, slot.name), game); });
}

std::string waiting_prefix(const Slot& slot) {
    return slot.folders.waiting_room() + "/" + escape_name(slot.name) + ".";
}

void file_waiting_run(const Slot& slot, const std::string& path) {
    const std::string bytes = read_start(path, largest_journal);
    const JournalReader journal{bytes};
    if (const std::optional<record::End> end = find_end(journal)) {
        file_run(slot, {path.substr(0, path.rfind('.'))}, journal.header().run_id, *end);
    }
}

} // namespace

std::vector<std::string> archive_run(const Slot& slot, std::uint64_t run_id,
                                     const record::End& end) {
    std::vector<std::string> delays;
    if (const auto cause = remember(slot, end)) {
        delays.push_back(fmt::format("It could not be written in the book of tales: {}.", *cause));
    }
    if (const auto cause = attempt([&] { post_score(slot.folders, end.log_line, end.log_size); })) {
        keep_score_for_later(slot, end);
        delays.push_back(fmt::format("The score will be entered at a later start: {}.", *cause));
    }
    if (const auto cause = attempt([&] { file_run(slot, slot.paths, run_id, end); })) {
        slot.make_folder(slot.folders.waiting_room());
        move_run(slot.paths,
                 {fmt::format("{}{:016x}", waiting_prefix(slot), hash_text(end.log_line))});
        delays.push_back(fmt::format(
            "The morgue and the replay will be filed when this name is next played: {}.", *cause));
    }
    return delays;
}

void finish_archiving(const Slot& slot) {
    attempt([&] {
        for (const std::string& path : files_in(slot.folders.waiting_room(), ".journal")) {
            if (path.starts_with(waiting_prefix(slot))) {
                attempt([&] { file_waiting_run(slot, path); });
            }
        }
    });
    // A log that will not take one line is not waited on for each of the rest.
    attempt([&] {
        for (const std::string& path : files_in(slot.folders.waiting_room(), ".score")) {
            post_late_score(slot.folders, path);
        }
    });
}

} // namespace andon::store
