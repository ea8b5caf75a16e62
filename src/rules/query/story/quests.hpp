// Where quests and tales stand.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

inline view::LevelKey key_of(const ReadContext& rules, const content::Locale& where) {
    return rules.world().story.plan.key_of(where);
}

world::QuestDraw draw_quest(const Content& content, std::uint64_t seed, content::QuestRef quest);
/// The same before the quest begins as after, so that its giver can speak of it.
world::QuestDraw draw_of(const ReadContext& rules, content::QuestRef quest);
/// Fills {hero}, {needed}, the cast's {name}, {target} and {place}, and an omen's {first},
/// {second} and {offer}.
std::string fill_in(const ReadContext& rules, std::string text, content::QuestRef quest);
/// "Silver mine 2", or "near the hamlet".
std::string locale_name(const ReadContext& rules, const content::Locale& where);

/// Null if it has not begun.
const content::Stage* stage_of(const ReadContext& rules, content::QuestRef quest);
std::optional<content::Result> result_of(const ReadContext& rules, content::QuestRef quest);

/// One or the other.
struct LogEntry {
    content::QuestRef quest;
    content::TaleRef tale;
};

/// Open ones first: the main quests in their order, then side quests, then tales.
std::vector<LogEntry> log_entries(const ReadContext& rules);
bool has_task(const ReadContext& rules, LogEntry entry);

} // namespace andon::rules
