// Makes the tests of content/requirement.hpp.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Who is being talked to, and which quest is meant, if either.
struct ScriptScope {
    ActorId speaker;
    content::QuestRef quest;
    ActorId bearer; ///< Of a reaction. Tests of the hero's body and pack are then of this one's.
};

bool holds(const ReadContext& rules, const content::Requirement& requirement,
           const ScriptScope& scope = {});
/// For a reaction's tests. The two need not be on the level: a forecast may use stand-ins.
bool holds_between(const ReadContext& rules, const content::Requirement& requirement,
                   const Actor& bearer, const Actor& other);
/// What has become of a unique creature, or without one, of a quest's target.
std::optional<content::Downfall> downfall_of(const ReadContext& rules, content::CreatureRef who,
                                             content::QuestRef quest);

} // namespace andon::rules
