// Where one character's files live, and the lock that makes them ours.
#pragma once

#include "base/files.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace andon::store {

inline constexpr std::size_t longest_name = 20;

/// A copy that is stopped, or stuck writing to a dead link, never sees its hang-up. Killing it
/// loses nothing, since every move it showed is in the journal.
inline constexpr std::chrono::seconds time_to_hang_up{3};

struct SavePaths {
    std::string stem;
    std::string extension = ".sav";

    /// For a save under any file name.
    static SavePaths of_save(const std::string& path) {
        return path.ends_with(".sav") ? SavePaths{path.substr(0, path.size() - 4)}
                                      : SavePaths{path, ""};
    }

    std::string save() const { return stem + extension; }
    std::string fallback() const { return stem + ".sav.old"; }
    std::string journal() const { return stem + ".journal"; }
    std::string recording() const { return stem + ".replay"; }
    std::string lock() const { return stem + ".lock"; }
};

struct Folders {
    std::string user;
    std::string shared;
    std::string status_file; ///< dgamelaunch's, if there is one.
    std::string shelf;       ///< A name may have a game on each. The road's has no name.

    std::string saves() const { return user + (shelf.empty() ? "/saves" : "/saves/" + shelf); }
    /// Of ended games that could not be filed. A rename is all it takes to get there.
    std::string waiting_room() const { return saves() + "/waiting"; }
    std::string whereis() const { return shared + "/whereis"; }
    std::string accounts() const { return user + "/accounts"; }
    std::string players() const { return user + "/players"; } ///< A server's: options and books.
    std::string ghosts() const { return shared + "/ghosts"; }
    std::string morgues() const { return user + "/morgue"; }
    std::string replays() const { return user + "/replays"; }
    std::string log() const { return shared + "/xlogfile"; }
    SavePaths paths_of(std::string_view name) const;
    std::string player_file(std::string_view name, std::string_view ending) const;
    /// A server's public morgues and recordings are laid out as a user's own are.
    Folders published() const { return {shared, shared}; }
};

/// Why not, if this cannot be a character's name.
std::optional<std::string> fault_in_name(std::string_view name);
/// Everything but ASCII letters, digits, - and _ becomes %XX, so no name can make a stray path.
std::string escape_name(std::string_view name);
std::string unescape_name(std::string_view escaped);
/// Of a morgue or a replay, which is named NAME-RUN.
std::string owner_of_run_file(const std::string& path);

std::vector<std::string> saved_names(const Folders& folders);
bool has_save(const Folders& folders, std::string_view name);
/// On any shelf, and in any letter case.
bool has_any_save(const Folders& folders, std::string_view name);
/// The name in the letter case that its save has, if it has one.
std::string saved_spelling(const Folders& folders, std::string_view name);

/// The process that holds a lock, or zero for one out of our reach. Nothing if it is free.
/// Asking about a lock of our own would release it.
std::optional<int> lock_holder(const std::string& path);

/// On a server names are case-blind, and a second start is the same player on a new connection.
enum class Venue { home, server };

struct Slot {
    /// Throws Failure if the character is being played already, and cannot be taken over.
    Slot(Folders where, std::string whose, Venue played_at);

    void make_folder(const std::string& path) const;

    Folders folders;
    std::string name;
    Venue venue;
    SavePaths paths;
    std::vector<File> locks;
};

/// A name beside `path` that no file has yet.
std::string unused_path(const std::string& path, std::string_view suffix);
/// Renames a file that cannot be used, and returns its new name. Nothing is ever deleted.
std::string set_aside(const std::string& path);

} // namespace andon::store
