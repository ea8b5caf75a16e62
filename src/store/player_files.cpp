#include "store/player_files.hpp"

#include "base/text.hpp"
#include "store/ghosts.hpp"
#include "store/save/finished_run.hpp"
#include "store/server/game_log.hpp"

#include <fmt/core.h>

#include <ctime>

namespace andon::store {

namespace {

/// A file's path, on either side of its owner's name.
struct OwnedFile {
    std::string folder;
    std::string owner; ///< Escaped.
    std::string rest;

    std::string under(std::string_view escaped) const {
        return fmt::format("{}/{}{}", folder, escaped, rest);
    }
};

enum class Naming { by_name, by_name_and_run };

std::vector<OwnedFile> files_of(const std::string& folder, std::string_view name, Naming naming) {
    const std::string wanted = lower_case(escape_name(name));
    std::vector<OwnedFile> files;
    for (const std::string& path : files_in(folder, "")) {
        const std::string_view file = std::string_view{path}.substr(path.rfind('/') + 1);
        const std::size_t end = naming == Naming::by_name ? file.find('.') : file.rfind('-');
        if (end != std::string_view::npos && lower_case(file.substr(0, end)) == wanted &&
            !file.ends_with(".lock")) {
            files.push_back(
                {folder, std::string{file.substr(0, end)}, std::string{file.substr(end)}});
        }
    }
    return files;
}

void move_files(const std::string& folder, Naming naming, std::string_view from,
                std::string_view to) {
    for (const OwnedFile& file : files_of(folder, from, naming)) {
        rename_file(file.under(file.owner), file.under(escape_name(to)));
    }
}

} // namespace

std::vector<Folders> shelves_in(const Folders& folders) {
    std::vector<Folders> shelves{folders};
    for (const std::string& path : files_in(folders.saves(), "")) {
        if (is_folder(path) && stem_of(path) != "waiting") {
            shelves.push_back(folders);
            shelves.back().shelf = stem_of(path);
        }
    }
    return shelves;
}

bool has_files(const Folders& folders, std::string_view name) {
    return !files_of(folders.players(), name, Naming::by_name).empty() ||
           !files_of(folders.morgues(), name, Naming::by_name_and_run).empty() ||
           has_any_save(folders, name);
}

void move_player_files(const Folders& folders, std::string_view from, std::string_view to) {
    for (const Folders& shelf : shelves_in(folders)) {
        move_files(shelf.saves(), Naming::by_name, from, to);
        move_files(shelf.waiting_room(), Naming::by_name, from, to);
    }
    move_files(folders.players(), Naming::by_name, from, lower_case(to));
    for (const Folders& each : {folders, folders.published()}) {
        move_files(each.morgues(), Naming::by_name_and_run, from, to);
        move_files(each.replays(), Naming::by_name_and_run, from, to);
    }
    for (const OwnedFile& file : files_of(folders.whereis(), from, Naming::by_name)) {
        remove_file(file.under(file.owner));
    }
    rename_ghosts(folders, from, to);
    mark_renamed(folders, from, to);
}

void set_history_aside(const Folders& folders, std::string_view name) {
    if (has_files(folders, name)) {
        move_player_files(
            folders, name,
            fmt::format("{} (until {})", name, dashed_date(date_of(std::time(nullptr)))));
    }
}

} // namespace andon::store
