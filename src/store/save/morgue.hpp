// The morgue file: a finished run, as text to keep and to show to others.
#pragma once

#include "store/save/journal.hpp"

#include <span>
#include <string>
#include <vector>

namespace andon::store {

/// What the world itself does not hold.
struct MorgueDetails {
    std::vector<std::string> last_screen;
    std::vector<record::Milestone> timeline;
    std::string version;
};

std::string write_morgue(const game::Game& game, const JournalHeader& header,
                         const MorgueDetails& details);

} // namespace andon::store
