// The actions of talking, trading and appeasing.
#pragma once

#include "rules/actions/actions.hpp"

namespace andon::rules {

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
/// To pursue a tale that is on offer is to have it told.
Objection check(const ReadContext& rules, const Actor& actor, const action::Pursue& pursue);
int perform(RuleContext& rules, Actor& actor, const action::Pursue& pursue);

} // namespace andon::rules
