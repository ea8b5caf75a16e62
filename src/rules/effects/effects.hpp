// Chains of effects, and the bounded queue through which they and deaths take place.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Carries out everything queued, and whatever that queues in turn. Actors may be removed.
void resolve_pending(RuleContext& rules);

} // namespace andon::rules
