// A beam that comes suddenly, and from close by, in the face of the living.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Call when the bearer has just opened or aimed a beam. Only foes are dazzled.
void dazzle(RuleContext& rules, const Actor& bearer, const Item& lantern);

} // namespace andon::rules
