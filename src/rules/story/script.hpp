// Carries out the tests and acts of content/script.hpp.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

/// Who is being talked to, and which quest is meant, if either.
struct Context {
    ActorId speaker;
    content::QuestRef quest;
};

// provisos.cpp
bool holds(const Setting& setting, const content::Proviso& proviso, const Context& context = {});
/// What has become of a unique creature, or without one, of a quest's target.
std::optional<content::Downfall> downfall_of(const Setting& setting, content::CreatureRef who,
                                             content::QuestRef quest);

// acts.cpp
void enact(Turn& turn, const content::Acts& acts, const Context& context);
/// Why the hero cannot meet what they ask.
std::optional<std::string> obstacle_to(const Setting& setting, const content::Acts& acts);
int mon_cost(const Setting& setting, const content::Acts& acts);

} // namespace andon::rules
