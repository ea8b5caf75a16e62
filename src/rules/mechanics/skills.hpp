// Gaining ranks in skills.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

void raise_rank(RuleContext& rules, Actor& pupil, content::SkillRef skill);

} // namespace andon::rules
