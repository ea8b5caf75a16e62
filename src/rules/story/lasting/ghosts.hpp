// The ghosts of other runs' heroes.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Whoever fell on this level. For a level that has just been made.
void raise_ghosts(RuleContext& rules);
/// If it is one, it leaves a part of its lantern and takes the rest with it.
void lay_ghost(RuleContext& rules, ActorId id);

} // namespace andon::rules
