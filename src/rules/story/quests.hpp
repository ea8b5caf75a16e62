// Moves quests from stage to stage.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

inline view::LevelKey key_of(const content::Locale& where) {
    return {where.place, where.depth};
}

world::QuestDraw draw_quest(const Content& content, std::uint64_t seed, content::QuestRef quest);
/// The same before the quest begins as after, so that its giver can speak of it.
world::QuestDraw draw_of(const ReadContext& rules, content::QuestRef quest);
/// Fills {hero}, {needed} and the cast's {name}, {target} and {place}.
std::string fill_in(const ReadContext& rules, std::string text, content::QuestRef quest);
/// "Silver mine 2", or "near the hamlet".
std::string locale_name(const ReadContext& rules, const content::Locale& where);

/// Null if it has not begun.
const content::Stage* stage_of(const ReadContext& rules, content::QuestRef quest);
std::optional<content::Result> result_of(const ReadContext& rules, content::QuestRef quest);

/// Neither does anything to a quest that is over.
void begin_quest(RuleContext& rules, content::QuestRef quest);
void advance(RuleContext& rules, content::QuestRef quest, const std::string& stage);
/// Takes every branch that now holds.
void review_quests(RuleContext& rules);

} // namespace andon::rules
