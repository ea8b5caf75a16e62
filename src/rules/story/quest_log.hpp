// The quests and tales as the hero knows them: what to do next, and where.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

/// Open ones first: the main quests in their order, then side quests, then tales.
std::vector<view::QuestNote> quest_log(const ReadContext& rules);
/// Of the entry that the player chose, or else of the first.
std::optional<view::Objective> pursued_objective(const ReadContext& rules);

/// Remembers where those who matter to the story were last seen.
void note_whereabouts(RuleContext& rules, std::span<const Actor* const> in_view);

} // namespace andon::rules
