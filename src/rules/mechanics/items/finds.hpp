// Dealing out the run's pool of gear.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// The next find of one of these kinds. It depends on how many came before, and not on play.
content::Stock draw_find(RuleContext& rules, std::vector<content::FindKind> kinds);

} // namespace andon::rules
