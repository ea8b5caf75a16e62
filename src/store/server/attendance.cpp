#include "store/server/attendance.hpp"

#include "base/failure.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

namespace andon::store {

namespace {

std::string own_ending() {
    return fmt::format(".{}.lock", getpid());
}

} // namespace

Roll connections_of_key(const Folders& folders, std::string_view fingerprint) {
    return {folders.user + "/present/keys",
            fingerprint.empty() ? "" : fmt::format("{:016x}", hash_text(fingerprint))};
}

Roll connections_of_player(const Folders& folders, std::string_view name) {
    return {folders.user + "/present/players", escape_name(lower_case(name))};
}

Roll watchers_of(const Folders& folders, std::string_view name) {
    return {folders.user + "/present/watchers", escape_name(lower_case(name))};
}

Attendance::Attendance(const Roll& roll) : path_(roll.folder + "/" + roll.label + own_ending()) {
    make_folders(roll.folder);
    // Locked before it can be seen, or it could be cleared away as a dead one's.
    lock_ = File{path_ + ".tmp", O_RDWR | O_CREAT};
    lock_.wait_for_lock();
    rename_file(path_ + ".tmp", path_);
}

Attendance::~Attendance() {
    unlink(path_.c_str());
}

std::vector<int> others_on(const Roll& roll) {
    const std::string prefix = roll.label.empty() ? "" : roll.folder + "/" + roll.label + ".";
    std::vector<int> processes;
    try {
        for (const std::string& path : files_in(roll.folder, ".lock")) {
            if (!path.starts_with(prefix) || path.ends_with(own_ending())) {
                continue;
            }
            if (const auto holder = lock_holder(path)) {
                processes.push_back(*holder);
            } else {
                unlink(path.c_str());
            }
        }
    } catch (const Failure&) {
        // Nobody can have signed a roll that cannot be read.
    }
    return processes;
}

} // namespace andon::store
