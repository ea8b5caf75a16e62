// Two rolls: to hit, then for damage.
#pragma once

#include "rules/query/odds.hpp"

namespace andon::rules {

/// Makes both rolls and wounds the target. True if it hit.
bool deliver(RuleContext& rules, Actor& attacker, Actor& target, const Blow& blow,
             const Item* missile = nullptr);

/// With each attack that reaches so many steps.
void attack_in_melee(RuleContext& rules, Actor& attacker, Actor& target, int steps);
void strike_with_art(RuleContext& rules, Actor& attacker, Actor& target,
                     const content::effect::Strike& art);
/// What a lunging or a whirling weapon does after a step.
void strike_in_passing(RuleContext& rules, Actor& attacker, Direction way);

} // namespace andon::rules
