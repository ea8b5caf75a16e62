// Every action is a pair of functions. `object` says why it cannot or should not be done; it has
// only a ReadContext and uses only what the actor knows. `perform` does it and returns the turns of
// work it took, even if something hidden foiled it.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

using view::NeedsConfirming;
using view::Refused;
using Objection = std::optional<std::variant<Refused, NeedsConfirming>>;

/// What a step comes to: bumping a foe is a strike, bumping a door is working it, and so on.
Action intent_of(const ReadContext& rules, const Actor& actor, const Action& action);

/// Both take the result of `intent_of`.
Objection check_action(const ReadContext& rules, const Actor& actor, const Action& action);
Ticks carry_out(RuleContext& rules, Actor& actor, const Action& action);

// movement.cpp
Objection check(const ReadContext& rules, const Actor& actor, const action::Step& step);
Objection check(const ReadContext& rules, const Actor& actor, const action::Leap& leap);
int perform(RuleContext& rules, Actor& actor, const action::Step& step);
int perform(RuleContext& rules, Actor& actor, const action::Leap& leap);
// posture.cpp
Objection check(const ReadContext& rules, const Actor& actor, const action::Hide& hide);
int perform(RuleContext& rules, Actor& actor, const action::Hide& hide);
int perform(RuleContext& rules, Actor& actor, const action::Wait& wait);
int perform(RuleContext& rules, Actor& actor, const action::Face& face);
// fixtures.cpp
Objection check(const ReadContext& rules, const Actor& actor, const action::Operate& operate);
int perform(RuleContext& rules, Actor& actor, const action::Operate& operate);
// violence.cpp
Objection check(const ReadContext& rules, const Actor& actor, const action::Strike& strike);
Objection check(const ReadContext& rules, const Actor& actor, const action::Spare& spare);
Objection check(const ReadContext& rules, const Actor& actor, const action::Steal& steal);
int perform(RuleContext& rules, Actor& actor, const action::Strike& strike);
int perform(RuleContext& rules, Actor& actor, const action::Spare& spare);
int perform(RuleContext& rules, Actor& actor, const action::Steal& steal);
// pack.cpp
Objection check(const ReadContext& rules, const Actor& actor, const action::PickUp& pick_up);
Objection check(const ReadContext& rules, const Actor& actor, const action::Drop& drop);
Objection check(const ReadContext& rules, const Actor& actor, const action::Use& use);
Objection check(const ReadContext& rules, const Actor& actor, const action::Shutter& shutter);
int perform(RuleContext& rules, Actor& actor, const action::PickUp& pick_up);
int perform(RuleContext& rules, Actor& actor, const action::Drop& drop);
int perform(RuleContext& rules, Actor& actor, const action::Use& use);
int perform(RuleContext& rules, Actor& actor, const action::Shutter& shutter);
/// "wield", "light", "drink"; empty if using it would do nothing.
std::string use_verb(const ReadContext& rules, const Item& item);
// throwing.cpp
Objection check(const ReadContext& rules, const Actor& actor, const action::Throw& throwing);
int perform(RuleContext& rules, Actor& actor, const action::Throw& throwing);
// casting.cpp
Objection check(const ReadContext& rules, const Actor& actor, const action::Cast& cast);
Objection check(const ReadContext& rules, const Actor& actor, const action::Learn& learn);
int perform(RuleContext& rules, Actor& actor, const action::Cast& cast);
int perform(RuleContext& rules, Actor& actor, const action::Learn& learn);

// talking.cpp
Objection check(const ReadContext& rules, const Actor& actor, const action::Talk& talk);
Objection check(const ReadContext& rules, const Actor& actor, const action::Answer& answer);
Objection check(const ReadContext& rules, const Actor& actor, const action::TakeLeave& leave);
Objection check(const ReadContext& rules, const Actor& actor, const action::Buy& buy);
Objection check(const ReadContext& rules, const Actor& actor, const action::Sell& sell);
Objection check(const ReadContext& rules, const Actor& actor, const action::Appease& appease);
int perform(RuleContext& rules, Actor& actor, const action::Talk& talk);
int perform(RuleContext& rules, Actor& actor, const action::Answer& answer);
int perform(RuleContext& rules, Actor& actor, const action::TakeLeave& leave);
int perform(RuleContext& rules, Actor& actor, const action::Buy& buy);
int perform(RuleContext& rules, Actor& actor, const action::Sell& sell);
int perform(RuleContext& rules, Actor& actor, const action::Appease& appease);

// notes.cpp
Objection check(const ReadContext& rules, const Actor& actor, const action::Mark& mark);
Objection check(const ReadContext& rules, const Actor& actor, const action::UndoMark& undo);
Objection check(const ReadContext& rules, const Actor& actor, const action::Pursue& pursue);
int perform(RuleContext& rules, Actor& actor, const action::Mark& mark);
int perform(RuleContext& rules, Actor& actor, const action::UndoMark& undo);
int perform(RuleContext& rules, Actor& actor, const action::Pursue& pursue);

// leaving.cpp
Objection check(const ReadContext& rules, const Actor& actor, const action::Climb& climb);
int perform(RuleContext& rules, Actor& actor, const action::Climb& climb);
int perform(RuleContext& rules, Actor& actor, const action::Abandon& abandon);
// debug.cpp
Objection check(const ReadContext& rules, const Actor& actor,
                const action::DebugTeleport& teleport);
Objection check(const ReadContext& rules, const Actor& actor, const action::DebugReveal& reveal);
Objection check(const ReadContext& rules, const Actor& actor, const action::DebugSpawn& spawn);
Objection check(const ReadContext& rules, const Actor& actor, const action::DebugVisit& visit);
int perform(RuleContext& rules, Actor& actor, const action::DebugTeleport& teleport);
int perform(RuleContext& rules, Actor& actor, const action::DebugReveal& reveal);
int perform(RuleContext& rules, Actor& actor, const action::DebugSpawn& spawn);
int perform(RuleContext& rules, Actor& actor, const action::DebugVisit& visit);

/// The creature at a cell, if this actor knows it is there. Monsters only aim at what they
/// perceive.
const Actor* known_creature(const ReadContext& rules, const Actor& actor, Pos pos);
/// As the hero remembers it; null if never seen. Monsters know their own ground.
const content::TerrainDef* known_terrain(const ReadContext& rules, const Actor& actor, Pos pos);

/// The question to put before the hero attacks these: one is no foe, or it would cost honour.
Objection confirm_if_costly(const ReadContext& rules, std::span<const Actor* const> victims,
                            bool by_magic);
/// The same, before a deed that hurts nobody.
Objection confirm_if_costly(const ReadContext& rules, std::span<const content::DeedRef> deeds);

} // namespace andon::rules
