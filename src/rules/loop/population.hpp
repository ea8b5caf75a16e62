// Brings what the generator drafted to life: terrain is copied in, and creatures and items are
// made.
#pragma once

#include "gen/dealer.hpp"
#include "rules/core/context.hpp"

namespace andon::rules {

gen::Circumstances circumstances(const ReadContext& rules, const Actor* hero);
/// Into the present level.
void populate(RuleContext& rules, const gen::Draft& draft);

/// On a planned level, makes the chunks near a cell and wakes whoever lies dormant there.
void make_chunks_round(RuleContext& rules, Pos pos);

} // namespace andon::rules
