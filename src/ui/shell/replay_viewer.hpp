// Plays a recorded game, with pause, speed, single steps, seeking both ways, milestones and
// examine.
#pragma once

#include "ui/shell/watch.hpp"

namespace andon::ui {

/// Positions count commands, from 0 to `length`.
class ReplaySource {
public:
    virtual ~ReplaySource() = default;

    virtual const view::Queries& queries() const = 0;
    virtual int length() const = 0;
    virtual int position() const = 0;
    /// The furthest position that can be gone to at once.
    virtual int ready() const = 0;
    /// Takes a moment to make a little more ready.
    virtual void prepare() = 0;
    /// By position, as far as is ready.
    virtual const std::multimap<int, std::string>& milestones() const = 0;
    virtual std::vector<view::Notice> step() = 0;
    virtual void seek(int position) = 0;
};

/// Until Esc.
void view_replay(Console& console, ReplaySource& replay);

} // namespace andon::ui
