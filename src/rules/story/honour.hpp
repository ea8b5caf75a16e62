// Honour: vows that always count, and crimes that count when a witness gets away to tell of them.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// What the hero has just done.
void commit(RuleContext& rules, content::Conduct conduct);
void commit(RuleContext& rules, content::DeedRef deed);

/// Counts the deeds whose witnesses have got away. Done once, after each command.
void review_witnesses(RuleContext& rules);
void atone(RuleContext& rules, content::Penance penance);

/// A challenged foe that the hero has left far behind has been run from.
void review_challenge(RuleContext& rules, Actor& foe);
/// Listens for whatever the hero does that bears on honour.
void judge_conduct(RuleContext& rules, const Fact& fact);

} // namespace andon::rules
