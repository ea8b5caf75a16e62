// Plays a recorded game, with pause, speed, single steps and seeking both ways.
#pragma once

#include "ui/shell/watch.hpp"

namespace andon::ui {

/// Positions count commands, from 0 to `length`.
struct ReplaySource {
    QuerySource queries;
    int length = 0;
    std::function<int()> position;
    std::function<std::vector<view::Notice>()> step;
    std::function<void(int)> seek;
};

/// Until Esc.
void view_replay(Console& console, const ReplaySource& replay);

} // namespace andon::ui
