// The one way in which a creature changes its cell.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Whoever stands there is shifted to the cell that it leaves.
void move_actor(RuleContext& rules, Actor& actor, Pos to, fact::Gait gait);

} // namespace andon::rules
