// A talk, from its opening to its end. Where it stands is part of the world, so a save keeps it.
#pragma once

#include "rules/story/script.hpp"

namespace andon::rules {

/// As far as the hero can tell before trying.
bool can_be_spoken_to(const ReadContext& rules, const Actor& other);

/// False if no opening holds.
bool open_talk(RuleContext& rules, Actor& speaker);
bool open_talk(RuleContext& rules, content::DialogueRef dialogue);
/// The speaker will take it up at the same point next time.
void break_off_talk(RuleContext& rules);

/// Null if there is no talk, or if the content no longer has its node.
const content::Node* present_node(const ReadContext& rules);
std::vector<const content::Choice*> choices_at(const ReadContext& rules, const content::Node& node);
std::vector<const content::Choice*> open_choices(const ReadContext& rules);
void say(RuleContext& rules, const content::Choice& choice);

/// Does something, and keeps what the hero is told meanwhile for the talk to show.
void with_remarks(RuleContext& rules, const std::function<void()>& deed);
void raise_flag(RuleContext& rules, const std::string& flag);

} // namespace andon::rules
