// Noticing feats, for the book of tales.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Those that go with a trigger of the hero's.
void judge_feats(RuleContext& rules, content::Trigger trigger, ActorId other);
/// The rest.
void judge_feats(RuleContext& rules, const Fact& fact);

} // namespace andon::rules
