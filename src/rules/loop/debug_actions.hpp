// Debug actions are commands like any other, so a debug game saves and replays.
#pragma once

#include "rules/actions/actions.hpp"

namespace andon::rules {

Objection check(const ReadContext& rules, const Actor& actor,
                const action::DebugTeleport& teleport);
Objection check(const ReadContext& rules, const Actor& actor, const action::DebugReveal& reveal);
Objection check(const ReadContext& rules, const Actor& actor, const action::DebugSpawn& spawn);
Objection check(const ReadContext& rules, const Actor& actor, const action::DebugVisit& visit);
int perform(RuleContext& rules, Actor& actor, const action::DebugTeleport& teleport);
int perform(RuleContext& rules, Actor& actor, const action::DebugReveal& reveal);
int perform(RuleContext& rules, Actor& actor, const action::DebugSpawn& spawn);
int perform(RuleContext& rules, Actor& actor, const action::DebugVisit& visit);

} // namespace andon::rules
