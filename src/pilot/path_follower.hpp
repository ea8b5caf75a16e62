// Follows a path for as long as it stays good, since finding one costs far more than a step.
#pragma once

#include "pilot/move.hpp"
#include "pilot/wayfinder.hpp"

namespace andon::pilot {

class PathFollower {
public:
    /// Nothing if there is no path, or something has come to bar it.
    std::optional<Move> next_step(const Knowledge& knowledge);
    /// Takes the first step of a new path. Without one, it stops and gives `if_none` as the reason.
    Move start(const Knowledge& knowledge, std::optional<Path> path, std::string_view if_none);
    std::optional<Pos> goal() const;

private:
    Direction heading(const Knowledge& knowledge) const;

    Path path_;
};

} // namespace andon::pilot
