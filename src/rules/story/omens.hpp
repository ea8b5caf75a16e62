// At each omen the voice offers two great tales, and one of them is told.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// As a lantern goes out, with so many gone before. The voice settles an omen that was ignored.
void read_omens(RuleContext& rules, const content::Omens& omens, int told);
/// Asks for the choice, once, as soon as the hero is neither fighting nor talking.
void put_omen(RuleContext& rules);
/// It must be on offer.
void choose_tale(RuleContext& rules, content::TaleRef tale);

} // namespace andon::rules
