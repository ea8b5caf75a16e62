// The quests and tales as the hero knows them: what to do next, and where.
#pragma once

#include "rules/core/context.hpp"

namespace andon::game {

using rules::ReadContext;

/// Open ones first: the main quests in their order, then side quests, then tales.
std::vector<view::QuestNote> quest_log(const ReadContext& context);
/// Of the entry that the player chose, or else of the first.
std::optional<view::Objective> pursued_objective(const ReadContext& context);

} // namespace andon::game
