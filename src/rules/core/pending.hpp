// Effects wait in a queue, which effects/effects.hpp carries out.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Both only queue the effects. They belong to the content, and so outlive the turn.
void queue_effects(RuleContext& rules, const content::Effects& effects, const Actor& target,
                   const Cause& cause);
void queue_effects_at(RuleContext& rules, const content::Effects& effects, Pos pos,
                      const Cause& cause);

} // namespace andon::rules
