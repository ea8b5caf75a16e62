// Moves quests from stage to stage.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Neither does anything to a quest that is over.
void begin_quest(RuleContext& rules, content::QuestRef quest);
void advance(RuleContext& rules, content::QuestRef quest, const std::string& stage);
/// Takes every branch that now holds.
void review_quests(RuleContext& rules);

} // namespace andon::rules
