// Being seen through.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Something no servant would do. A foe who sees it sees through the doer's disguise.
void act_suspiciously(RuleContext& rules, Actor& actor);
void unmask(RuleContext& rules, Actor& actor);

} // namespace andon::rules
