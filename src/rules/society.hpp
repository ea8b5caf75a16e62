// Who is on whose side: factions, bands and grudges.
#pragma once

#include "rules/turn.hpp"
#include "view/knowledge.hpp"

namespace andon::rules {

/// How long an offence is remembered, in multiples of `grudge_turns`.
enum class Offence { theft = 1, wound = 2, grave_wound = 6, killing = 20 };

bool are_friends(const ReadContext& rules, const Actor& actor, const Actor& other);
/// Whether the first would attack the second on sight.
bool is_foe(const ReadContext& rules, const Actor& actor, const Actor& other);
bool holds_grudge(const ReadContext& rules, const Actor& actor, ActorId against);

/// Towards the hero, as far as the hero can tell.
view::Attitude attitude_of(const ReadContext& rules, const Actor& actor);

void bear_grudge(world::Mind& mind, world::Grudge grudge);
/// The victim holds it against the offender, and so do those of its friends who see it done.
void give_offence(RuleContext& rules, const Actor& offender, Actor& victim, Offence offence);

} // namespace andon::rules
