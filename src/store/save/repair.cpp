#include "store/save/repair.hpp"

#include "store/logs/log_line.hpp"

#include <fmt/core.h>

namespace andon::store {

namespace {

std::array<std::string, 3> files_of(const SavePaths& paths) {
    return {paths.save(), paths.fallback(), paths.journal()};
}

} // namespace

std::vector<std::string> set_damage_aside(const SavePaths& paths, const Recovery& recovery) {
    std::vector<std::string> news;
    if (recovery.damage) {
        const bool by_fallback =
            path_exists(paths.fallback()) && recovery.damaged_files.back() != paths.fallback();
        news.push_back(fmt::format(
            "The save could not be used, because {}. The game has been recovered from {}.",
            *recovery.damage, by_fallback ? "the save before it" : "its journal"));
    }
    for (const std::string& path : recovery.damaged_files) {
        if (path_exists(path)) {
            news.push_back(fmt::format("The damaged file is kept as {}.", set_aside(path)));
        }
    }
    if (!recovery.unplayed.empty()) {
        const std::string aside = unused_path(paths.journal(), ".tail");
        replace_file(aside, recovery.unplayed);
        news.push_back(fmt::format(
            "The last moves could not be replayed, because {}. They are kept in {}.",
            recovery.rules_changed ? "the rules have changed" : "the journal is damaged", aside));
    }
    if (recovery.journal_too_large) {
        news.push_back(fmt::format("The journal was over its limit of {} bytes, and is kept as {}. "
                                   "The game goes on with a new one.",
                                   largest_journal, set_aside(paths.journal())));
    } else if (!recovery.header) {
        news.emplace_back(
            "The journal was missing or damaged. The game goes on from its last save.");
        if (path_exists(paths.journal())) {
            set_aside(paths.journal());
        }
    }
    return news;
}

std::vector<std::string> set_all_aside(const SavePaths& paths) {
    std::vector<std::string> news{
        "The files under this name hold no game that can be recovered. This is a new one."};
    for (const std::string& path : files_of(paths)) {
        if (path_exists(path)) {
            news.push_back(fmt::format("The damaged file is kept as {}.", set_aside(path)));
        }
    }
    return news;
}

bool are_all_empty(const SavePaths& paths) {
    return std::ranges::all_of(files_of(paths),
                               [](const std::string& path) { return size_of_file(path) == 0; });
}

int moves_unplayed(const Recovery& recovery) {
    int moves = 0;
    for (RecordReader reader{recovery.unplayed};
         const std::optional<Record> each = reader.next();) {
        moves += std::holds_alternative<record::Move>(*each) ? 1 : 0;
    }
    return moves;
}

} // namespace andon::store
