// The dead who rise at dark lamps.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Blood that the hero spills or loses stirs the nearest dark lamp in sight.
void stir_the_dead(RuleContext& rules, const Fact& fact);
/// When its time has come. A lamp that has been lit meanwhile gives up nothing, now or later.
void raise_the_dead(RuleContext& rules, Pos lamp);

} // namespace andon::rules
