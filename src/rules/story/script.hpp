// Carries out the tests and acts of content/script.hpp.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

/// Who is being talked to, and which quest is meant, if either.
struct ScriptScope {
    ActorId speaker;
    content::QuestRef quest;
};

// requirements.cpp
bool holds(const ReadContext& rules, const content::Requirement& requirement,
           const ScriptScope& scope = {});
/// What has become of a unique creature, or without one, of a quest's target.
std::optional<content::Downfall> downfall_of(const ReadContext& rules, content::CreatureRef who,
                                             content::QuestRef quest);

// acts.cpp
void run_acts(RuleContext& rules, const content::Acts& acts, const ScriptScope& scope);
/// Why the hero cannot meet what they ask.
std::optional<std::string> obstacle_to(const ReadContext& rules, const content::Acts& acts);
int mon_cost(const ReadContext& rules, const content::Acts& acts);

} // namespace andon::rules
