// Spirits that are summoned or bound, and take their master's side.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// A master has one bound spirit, and one summoned of each kind: the one before is let go.
void enlist(RuleContext& rules, Actor& servant, const Actor& master);
/// Without a master, it serves nobody.
void call_up(RuleContext& rules, const content::effect::Summon& summon, Pos pos,
             const Actor* master);
/// Sends it away, and says so, if the object that it was bound to has gone.
bool has_lost_its_vessel(RuleContext& rules, Actor& actor);

} // namespace andon::rules
