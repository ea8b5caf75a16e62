// Every action is a pair of functions. `check` says why it cannot or should not be done; it has
// only a ReadContext and uses only what the actor knows. `perform` does it and returns the turns of
// work it took, even if something hidden foiled it.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

using Objection = std::optional<std::variant<Refusal, view::Question>>;

inline bool is_refusal(const Objection& objection) {
    return objection && std::holds_alternative<Refusal>(*objection);
}

/// What a step comes to: bumping a foe is a strike, bumping a door is working it, and so on.
Action intent_of(const ReadContext& rules, const Actor& actor, const Action& action);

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
Objection check(const ReadContext& rules, const Actor& actor, const action::Peek& peek);
int perform(RuleContext& rules, Actor& actor, const action::Operate& operate);
int perform(RuleContext& rules, Actor& actor, const action::Peek& peek);
// vows.cpp
Objection check_vow(const ReadContext& rules, const Actor& actor, const Action& action);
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

int perform(RuleContext& rules, Actor& actor, const action::PickUp& pick_up);
int perform(RuleContext& rules, Actor& actor, const action::Drop& drop);
int perform(RuleContext& rules, Actor& actor, const action::Use& use);
// lantern.cpp
Objection check(const ReadContext& rules, const Actor& actor, const action::Shutter& shutter);
Objection check(const ReadContext& rules, const Actor& actor, const action::AimBeam& aim);
Objection check(const ReadContext& rules, const Actor& actor, const action::Widen& widen);
int perform(RuleContext& rules, Actor& actor, const action::Shutter& shutter);
int perform(RuleContext& rules, Actor& actor, const action::AimBeam& aim);
int perform(RuleContext& rules, Actor& actor, const action::Widen& widen);
/// Lights it or puts it out, and returns the turns that took.
int toggle_light(RuleContext& rules, Actor& actor, const Item& item);

// fitting.cpp
Objection check(const ReadContext& rules, const Actor& actor, const action::Unfit& unfit);
Objection check(const ReadContext& rules, const Actor& actor, const action::Invest& invest);
int perform(RuleContext& rules, Actor& actor, const action::Unfit& unfit);
int perform(RuleContext& rules, Actor& actor, const action::Invest& invest);
/// These two are for using a part.
Objection check_fitting(const ReadContext& rules, const Actor& actor, const Item& part);
int fit_part(RuleContext& rules, Actor& actor, const Item& part);

// throwing.cpp
Objection check(const ReadContext& rules, const Actor& actor, const action::Throw& throwing);
int perform(RuleContext& rules, Actor& actor, const action::Throw& throwing);
// casting.cpp
Objection check(const ReadContext& rules, const Actor& actor, const action::Cast& cast);
Objection check(const ReadContext& rules, const Actor& actor, const action::Learn& learn);
int perform(RuleContext& rules, Actor& actor, const action::Cast& cast);
int perform(RuleContext& rules, Actor& actor, const action::Learn& learn);

// notes.cpp
Objection check(const ReadContext& rules, const Actor& actor, const action::Mark& mark);
Objection check(const ReadContext& rules, const Actor& actor, const action::UndoMark& undo);
int perform(RuleContext& rules, Actor& actor, const action::Mark& mark);
int perform(RuleContext& rules, Actor& actor, const action::UndoMark& undo);

} // namespace andon::rules
