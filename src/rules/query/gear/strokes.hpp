// Whom the shape of a weapon's attack catches, besides a chosen target.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Only those who are after the attacker, so that no blow that was not asked for costs honour.
std::vector<ActorId> caught_by_swing(const ReadContext& rules, const Actor& attacker,
                                     const Actor& target);
/// The same for the step that it has just taken.
std::vector<ActorId> caught_by_step(const ReadContext& rules, const Actor& attacker, Direction way);

} // namespace andon::rules
