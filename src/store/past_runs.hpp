// The finished games in a user's folder. They are found by their morgues, since logs are rotated.
#pragma once

#include "store/save/slot.hpp"

#include <string>
#include <vector>

namespace andon::store {

struct PastRun {
    std::string summary;
    std::string morgue;
    std::string replay;
};

/// The latest first. With a `name`, only that character's, in any letter case.
std::vector<PastRun> past_runs(const Folders& folders, std::string_view name = "");

} // namespace andon::store
