// True things about this game's world, as gossip tells them and as old inscriptions do.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// In plain words, so whatever it gives away is known from then on.
void hear_rumour(RuleContext& rules);
/// In weathered letters, which it is left to the player to make out.
void read_hint(RuleContext& rules);
/// The first of its rumours that the hero has not heard.
void overhear(RuleContext& rules, content::TaleRef tale);

} // namespace andon::rules
