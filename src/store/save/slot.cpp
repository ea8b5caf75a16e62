#include "store/save/slot.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <csignal>
#include <thread>

namespace andon::store {

namespace {

using namespace std::chrono_literals;

/// Unicode's spaces, its blank letters, and whatever takes no column.
bool leaves_no_mark(char32_t character) {
    constexpr std::u32string_view blanks =
        U" \u00a0\u00ad\u115f\u1680\u202f\u205f\u2800\u3000\u3164\uffa0";
    return blanks.find(character) != std::u32string_view::npos ||
           (character >= U'\u2000' && character <= U'\u200a') || columns_of(character) == 0;
}

constexpr auto time_to_take_over = 8s;
constexpr auto between_tries = 10ms;

void take_over(const File& lock, const std::string& path) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point began = Clock::now();
    Clock::time_point asked = began;
    int asked_of = 0;
    while (!lock.try_lock() && Clock::now() - began < time_to_take_over) {
        const int holder = lock_holder(path).value_or(0);
        if (holder > 0 && holder != asked_of) {
            kill(holder, SIGHUP);
            asked_of = holder;
            asked = Clock::now();
        } else if (holder > 0 && Clock::now() - asked > time_to_hang_up) {
            kill(holder, SIGKILL);
        }
        std::this_thread::sleep_for(between_tries);
    }
}

File take_lock(const Folders& folders, const std::string& name, Venue venue) {
    const std::string path = folders.paths_of(name).lock();
    File lock{path, O_RDWR | O_CREAT};
    if (venue == Venue::server) {
        take_over(lock, path);
    }
    if (!lock.try_lock()) {
        throw Failure(fmt::format(
            "{} is already being played. Leave that game first, or choose another name.", name));
    }
    return lock;
}

/// Andon 1.0.0 took blank names, and their games must still be found.
std::optional<std::string> fault_in_saved_name(std::string_view name) {
    // Three bytes to a character, each escaped to three, leaves room in a file name for the rest.
    constexpr std::size_t most_bytes = 3 * longest_name;
    if (name.empty() || trimmed(name) != name) {
        return "a name must not be empty, or begin or end with a space";
    }
    if (name.size() > most_bytes || decode_utf8(name).size() > longest_name) {
        return fmt::format("a name may have at most {} characters", longest_name);
    }
    if (printable(name) != name) {
        return "a name must be UTF-8, without tabs or control characters";
    }
    return std::nullopt;
}

} // namespace

SavePaths Folders::paths_of(std::string_view name) const {
    return {saves() + "/" + escape_name(name)};
}

std::string Folders::player_file(std::string_view name, std::string_view ending) const {
    return fmt::format("{}/{}{}", players(), escape_name(lower_case(name)), ending);
}

std::string owner_of_run_file(const std::string& path) {
    const std::string stem = stem_of(path);
    return unescape_name(stem.substr(0, stem.rfind('-')));
}

std::string unescape_name(std::string_view escaped) {
    std::string name;
    while (!escaped.empty()) {
        unsigned char byte = 0;
        const bool coded = escaped.size() >= 3 && escaped[0] == '%' &&
                           std::from_chars(escaped.data() + 1, escaped.data() + 3, byte, 16).ptr ==
                               escaped.data() + 3;
        name += coded ? static_cast<char>(byte) : escaped[0];
        escaped.remove_prefix(coded ? 3 : 1);
    }
    return name;
}

std::optional<std::string> fault_in_name(std::string_view name) {
    if (auto fault = fault_in_saved_name(name)) {
        return fault;
    }
    if (std::ranges::all_of(decode_utf8(name), leaves_no_mark)) {
        return "a name must not be blank";
    }
    return std::nullopt;
}

std::string escape_name(std::string_view name) {
    std::string escaped;
    for (const char byte : name) {
        const bool plain = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
                           (byte >= '0' && byte <= '9') || byte == '_' ||
                           (byte == '-' && !escaped.empty());
        escaped +=
            plain ? std::string{byte} : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return escaped;
}

std::vector<std::string> saved_names(const Folders& folders) {
    std::vector<std::string> names;
    for (const char* const ending : {".sav", ".journal"}) {
        for (const std::string& path : files_in(folders.saves(), ending)) {
            const std::string name = unescape_name(stem_of(path));
            if (!fault_in_saved_name(name) &&
                path == folders.saves() + "/" + escape_name(name) + ending) {
                names.push_back(name);
            }
        }
    }
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

bool has_save(const Folders& folders, std::string_view name) {
    const SavePaths paths = folders.paths_of(name);
    return path_exists(paths.save()) || path_exists(paths.journal());
}

bool has_any_save(const Folders& folders, std::string_view name) {
    return std::ranges::any_of(
        files_below(folders.user + "/saves", ""), [&](const std::string& path) {
            return (path.ends_with(".sav") || path.ends_with(".journal")) &&
                   lower_case(unescape_name(stem_of(path))) == lower_case(name);
        });
}

std::string saved_spelling(const Folders& folders, std::string_view name) {
    if (!has_save(folders, name)) {
        for (const std::string& saved : saved_names(folders)) {
            if (lower_case(saved) == lower_case(name)) {
                return saved;
            }
        }
    }
    return std::string{name};
}

std::optional<int> lock_holder(const std::string& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        return std::nullopt;
    }
    struct flock whole {};
    whole.l_type = F_WRLCK;
    whole.l_whence = SEEK_SET;
    const bool held = fcntl(descriptor, F_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
    close(descriptor);
    return held ? std::optional{std::max(whole.l_pid, 0)} : std::nullopt;
}

Slot::Slot(Folders where, std::string whose, Venue played_at)
    : folders(std::move(where)), name(std::move(whose)), venue(played_at) {
    make_folder(folders.saves());
    if (venue == Venue::server) {
        // One lock for every spelling, so that two first visits cannot begin two games.
        locks.push_back(take_lock(folders, lower_case(name), venue));
        name = saved_spelling(folders, name);
    }
    if (locks.empty() || name != lower_case(name)) {
        locks.push_back(take_lock(folders, name, venue));
    }
    paths = folders.paths_of(name);
}

void Slot::make_folder(const std::string& path) const {
    // A server's morgues and saves are read by its web server and its watchers.
    make_folders(path, venue == Venue::home ? Access::owner : Access::anyone);
}

std::string set_aside(const std::string& path) {
    std::string aside = unused_path(path, ".damaged");
    rename_file(path, aside);
    return aside;
}

std::string unused_path(const std::string& path, std::string_view suffix) {
    std::string candidate = path + std::string{suffix};
    for (int number = 2; path_exists(candidate); ++number) {
        candidate = fmt::format("{}{}{}", path, suffix, number);
    }
    return candidate;
}

} // namespace andon::store
