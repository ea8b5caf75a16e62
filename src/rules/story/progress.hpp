// Experience, foes overcome and the score.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

void gain_experience(RuleContext& rules, int xp);

int score(const Content& content, const world::World& world);

/// Listens for foes overcome and levels left.
void note_progress(RuleContext& rules, const Fact& fact);

} // namespace andon::rules
