// Every action is a pair of functions. `object` says why it cannot or should not be done; it has
// only a Setting and uses only what the actor knows. `perform` does it and returns the turns of
// work it took, even if something hidden foiled it.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

using view::NeedsConfirming;
using view::Refused;
using Objection = std::optional<std::variant<Refused, NeedsConfirming>>;

/// What a step comes to: bumping a foe is a strike, bumping a door is working it, and so on.
Action intent_of(const Setting& setting, const Actor& actor, const Action& action);

/// Both take the result of `intent_of`.
Objection objection_to(const Setting& setting, const Actor& actor, const Action& action);
Ticks carry_out(Turn& turn, Actor& actor, const Action& action);

// movement.cpp
Objection object(const Setting& setting, const Actor& actor, const action::Step& step);
Objection object(const Setting& setting, const Actor& actor, const action::Leap& leap);
int perform(Turn& turn, Actor& actor, const action::Step& step);
int perform(Turn& turn, Actor& actor, const action::Leap& leap);
// posture.cpp
Objection object(const Setting& setting, const Actor& actor, const action::Hide& hide);
int perform(Turn& turn, Actor& actor, const action::Hide& hide);
int perform(Turn& turn, Actor& actor, const action::Wait& wait);
int perform(Turn& turn, Actor& actor, const action::Face& face);
// fixtures.cpp
Objection object(const Setting& setting, const Actor& actor, const action::Operate& operate);
int perform(Turn& turn, Actor& actor, const action::Operate& operate);
// violence.cpp
Objection object(const Setting& setting, const Actor& actor, const action::Strike& strike);
Objection object(const Setting& setting, const Actor& actor, const action::Spare& spare);
Objection object(const Setting& setting, const Actor& actor, const action::Steal& steal);
int perform(Turn& turn, Actor& actor, const action::Strike& strike);
int perform(Turn& turn, Actor& actor, const action::Spare& spare);
int perform(Turn& turn, Actor& actor, const action::Steal& steal);
// pack.cpp
Objection object(const Setting& setting, const Actor& actor, const action::PickUp& pick_up);
Objection object(const Setting& setting, const Actor& actor, const action::Drop& drop);
Objection object(const Setting& setting, const Actor& actor, const action::Use& use);
Objection object(const Setting& setting, const Actor& actor, const action::Shutter& shutter);
int perform(Turn& turn, Actor& actor, const action::PickUp& pick_up);
int perform(Turn& turn, Actor& actor, const action::Drop& drop);
int perform(Turn& turn, Actor& actor, const action::Use& use);
int perform(Turn& turn, Actor& actor, const action::Shutter& shutter);
/// "wield", "light", "drink"; empty if using it would do nothing.
std::string use_verb(const Setting& setting, const Item& item);
// throwing.cpp
Objection object(const Setting& setting, const Actor& actor, const action::Throw& throwing);
int perform(Turn& turn, Actor& actor, const action::Throw& throwing);
// casting.cpp
Objection object(const Setting& setting, const Actor& actor, const action::Cast& cast);
Objection object(const Setting& setting, const Actor& actor, const action::Learn& learn);
int perform(Turn& turn, Actor& actor, const action::Cast& cast);
int perform(Turn& turn, Actor& actor, const action::Learn& learn);

// talking.cpp
Objection object(const Setting& setting, const Actor& actor, const action::Talk& talk);
Objection object(const Setting& setting, const Actor& actor, const action::Answer& answer);
Objection object(const Setting& setting, const Actor& actor, const action::TakeLeave& leave);
Objection object(const Setting& setting, const Actor& actor, const action::Buy& buy);
Objection object(const Setting& setting, const Actor& actor, const action::Sell& sell);
Objection object(const Setting& setting, const Actor& actor, const action::Appease& appease);
int perform(Turn& turn, Actor& actor, const action::Talk& talk);
int perform(Turn& turn, Actor& actor, const action::Answer& answer);
int perform(Turn& turn, Actor& actor, const action::TakeLeave& leave);
int perform(Turn& turn, Actor& actor, const action::Buy& buy);
int perform(Turn& turn, Actor& actor, const action::Sell& sell);
int perform(Turn& turn, Actor& actor, const action::Appease& appease);

// notes.cpp
Objection object(const Setting& setting, const Actor& actor, const action::Mark& mark);
Objection object(const Setting& setting, const Actor& actor, const action::UndoMark& undo);
Objection object(const Setting& setting, const Actor& actor, const action::Pursue& pursue);
int perform(Turn& turn, Actor& actor, const action::Mark& mark);
int perform(Turn& turn, Actor& actor, const action::UndoMark& undo);
int perform(Turn& turn, Actor& actor, const action::Pursue& pursue);

// leaving.cpp
Objection object(const Setting& setting, const Actor& actor, const action::Climb& climb);
int perform(Turn& turn, Actor& actor, const action::Climb& climb);
int perform(Turn& turn, Actor& actor, const action::Abandon& abandon);
// debug.cpp
Objection object(const Setting& setting, const Actor& actor, const action::DebugTeleport& teleport);
Objection object(const Setting& setting, const Actor& actor, const action::DebugReveal& reveal);
Objection object(const Setting& setting, const Actor& actor, const action::DebugSpawn& spawn);
Objection object(const Setting& setting, const Actor& actor, const action::DebugVisit& visit);
int perform(Turn& turn, Actor& actor, const action::DebugTeleport& teleport);
int perform(Turn& turn, Actor& actor, const action::DebugReveal& reveal);
int perform(Turn& turn, Actor& actor, const action::DebugSpawn& spawn);
int perform(Turn& turn, Actor& actor, const action::DebugVisit& visit);

/// The creature at a cell, if this actor knows it is there. Monsters only aim at what they
/// perceive.
const Actor* known_creature(const Setting& setting, const Actor& actor, Pos pos);
/// As the hero remembers it; null if never seen. Monsters know their own ground.
const content::TerrainDef* known_terrain(const Setting& setting, const Actor& actor, Pos pos);

/// The question to put before the hero attacks these: one is no foe, or it would cost honour.
Objection scruple(const Setting& setting, std::span<const Actor* const> victims, bool by_magic);
/// The same, before a deed that hurts nobody.
Objection scruple(const Setting& setting, std::span<const content::DeedRef> deeds);

} // namespace andon::rules
