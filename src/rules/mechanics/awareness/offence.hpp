// Giving offence, and bearing grudges.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// How long an offence is remembered, in multiples of `grudge_turns`.
enum class Offence { theft = 1, wound = 2, grave_wound = 6, killing = 20 };

void bear_grudge(world::Mind& mind, world::Grudge grudge);
/// The victim holds it against the offender, and so do those of its friends who see it done.
void give_offence(RuleContext& rules, const Actor& offender, Actor& victim, Offence offence);

} // namespace andon::rules
