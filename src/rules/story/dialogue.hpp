// A talk, from its opening to its end. Where it stands is part of the world, so a save keeps it.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// False if no opening holds.
bool open_talk(RuleContext& rules, Actor& speaker);
bool open_talk(RuleContext& rules, content::DialogueRef dialogue);
/// The speaker will take it up at the same point next time.
void break_off_talk(RuleContext& rules);
void say(RuleContext& rules, const content::Choice& choice);
void raise_flag(RuleContext& rules, const std::string& flag);

} // namespace andon::rules
