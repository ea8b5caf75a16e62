// Wounds, healing and ki.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// A killing wound only queues the death, so the victim can still be referred to.
void wound(RuleContext& rules, Actor& victim, int damage, const Cause& cause,
           std::optional<content::Element> element = {});
void heal(Actor& actor, int amount, bool past_most = false);
void restore_ki(const Content& content, Actor& actor, int amount);
/// Health and ki come back by the time that has passed, however long, so a level that was left
/// catches up at once.
void mend(const ReadContext& rules, Actor& actor);

} // namespace andon::rules
