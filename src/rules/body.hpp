// A creature's figures and health: wounds, healing and ki.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

/// Its own, with its gear's, its skills' and its conditions'.
content::Stats stats_of(const Content& content, const Actor& actor);
bool is_in(const Content& content, const Actor& actor, State state);
/// How long so many turns' work takes it, at its present speed.
Ticks time_for(const Content& content, const Actor& actor, int work);

/// A killing wound only queues the death, so the victim can still be referred to.
void wound(RuleContext& rules, Actor& victim, int damage, const Cause& cause);
void heal(Actor& actor, int amount, bool past_most = false);
void restore_ki(const Content& content, Actor& actor, int amount);
/// Health and ki come back by the time that has passed, however long, so a level that was left
/// catches up at once.
void mend(const ReadContext& rules, Actor& actor);

} // namespace andon::rules
