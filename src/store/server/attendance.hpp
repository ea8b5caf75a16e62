// Which processes are present for something: a key's connections, a player's, a game's watchers.
// Each holds a lock, which ends with it, so a process that is killed is never counted.
#pragma once

#include "store/save/slot.hpp"

namespace andon::store {

/// A folder with a file for each process, and the label that sets one group apart from the rest.
struct Roll {
    std::string folder;
    std::string label; ///< Empty for everyone in the folder.
};

// Without a key or a name, these two have everyone's.
Roll connections_of_key(const Folders& folders, std::string_view fingerprint);
Roll connections_of_player(const Folders& folders, std::string_view name);
Roll watchers_of(const Folders& folders, std::string_view name);

/// Has this process on a roll for as long as it lasts.
class Attendance {
public:
    /// Throws Failure.
    explicit Attendance(const Roll& roll);
    Attendance(const Attendance&) = delete;
    Attendance& operator=(const Attendance&) = delete;
    ~Attendance();

private:
    std::string path_;
    File lock_;
};

/// The ids of the other processes on a roll. It clears away what dead ones have left.
std::vector<int> others_on(const Roll& roll);

} // namespace andon::store
