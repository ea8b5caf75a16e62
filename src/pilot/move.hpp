// What an automatic action asks for next: a command, or to stop.
#pragma once

#include "view/command.hpp"
#include "view/knowledge.hpp"

#include <functional>

namespace andon::pilot {

using view::Knowledge;

struct Stop {
    std::string reason; ///< Empty when it is plain to see.
};

using Move = std::variant<view::Action, Stop>;
/// Asked again after each command, until it stops.
using AutoAction = std::function<Move(const Knowledge&)>;

} // namespace andon::pilot
