// Lights burning out, fuses burning down and food rotting.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Burns out or rots, if its time has really come.
void expire(RuleContext& rules, const world::event::ItemExpires& event);

} // namespace andon::rules
