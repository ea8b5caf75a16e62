// The moments of a run that its morgue lists, the greater of which also go to the livelog.
#pragma once

#include "store/save/journal.hpp"

#include <span>
#include <vector>

namespace andon::store {

/// As much of a game as is needed to tell afterwards what a command achieved.
struct Progress {
    explicit Progress(const game::Game& game);

    std::size_t levels_visited;
    int hero_level;
};

std::vector<record::Milestone> milestones_since(const Progress& before, const game::Game& game,
                                                std::span<const view::Notice> notices);

/// As far as the journal is sound.
std::vector<record::Milestone> read_timeline(const std::string& journal_path);

} // namespace andon::store
