// Brings what the generator drafted to life: terrain is copied in, and creatures and items are
// made.
#pragma once

#include "gen/dealer.hpp"
#include "rules/turn.hpp"

namespace andon::rules {

gen::Circumstances circumstances(const ReadContext& rules, const Actor* hero);

/// Armed, scheduled and standing on the present level. Its cell must be vacant.
Actor& spawn_creature(RuleContext& rules, const gen::CreatureSpawn& spawn);
/// Into the present level.
void populate(RuleContext& rules, const gen::Draft& draft);

/// On a planned level, makes the chunks near a cell and wakes whoever lies dormant there.
void make_chunks_round(RuleContext& rules, Pos pos);
/// On a planned level, whoever is this far from the hero is given no turns.
inline constexpr int waking_distance = 20;

} // namespace andon::rules
