// The dead who rise at dark lamps.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// A hunt for the hero, or blood spilt in it, stirs the nearest dark lamp in sight.
void stir_the_dead(RuleContext& rules, const Fact& fact);
/// When its time has come. A lamp that has been lit meanwhile gives up nothing, now or later.
void raise_the_dead(RuleContext& rules, Pos lamp);

} // namespace andon::rules
