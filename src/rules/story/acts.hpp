// Carries out the acts of content/script.hpp.
#pragma once

#include "rules/query/story/requirements.hpp"

namespace andon::rules {

void run_acts(RuleContext& rules, const content::Acts& acts, const ScriptScope& scope);
/// Why the hero cannot meet what they ask.
std::optional<Refusal> obstacle_to(const ReadContext& rules, const content::Acts& acts);
/// For an answer in the present talk.
std::optional<Refusal> obstacle_to(const ReadContext& rules, const content::Choice& choice);
int mon_cost(const ReadContext& rules, const content::Acts& acts);

} // namespace andon::rules
