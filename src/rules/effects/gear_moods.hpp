// What an occasion means to gear that has woken, and shows of gear that is not yet known.
#pragma once

#include "rules/effects/setting_off.hpp"

namespace andon::rules {

/// Before its reactions, so that a power is already lost to the deed that crosses its demand.
void review_gear(RuleContext& rules, const Occasion& occasion);

} // namespace andon::rules
