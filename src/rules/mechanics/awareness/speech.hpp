// Creatures say what is on their minds, which is how a player learns to read them.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// False if it has no words for this.
bool speak(RuleContext& rules, const Actor& speaker, content::Cue cue);

} // namespace andon::rules
