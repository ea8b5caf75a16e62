// Where someone who is moved by force comes to rest.
#pragma once

#include "rules/query/areas.hpp"

namespace andon::rules {

bool can_be_put(const ReadContext& rules, const Actor& actor, Pos pos);
/// So many cells away from the pusher; below zero, towards them.
Pos end_of_push(const ReadContext& rules, const Actor& pushed, Pos pusher, int cells,
                const Obstacles& world);
/// At the goal, or as near to it as there is room.
Pos end_of_dash(const ReadContext& rules, const Actor& dasher, Pos goal, const Obstacles& world);

} // namespace andon::rules
