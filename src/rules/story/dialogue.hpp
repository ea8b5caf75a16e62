// A talk, from its opening to its end. Where it stands is part of the world, so a save keeps it.
#pragma once

#include "rules/story/script.hpp"

namespace andon::rules {

/// As far as the hero can tell before trying.
bool can_be_spoken_to(const Setting& setting, const Actor& other);

/// False if no opening holds.
bool open_talk(Turn& turn, Actor& speaker);
bool open_talk(Turn& turn, content::DialogueRef dialogue);
/// The speaker will take it up at the same point next time.
void break_off_talk(Turn& turn);

/// Null if there is no talk, or if the content no longer has its node.
const content::Node* present_node(const Setting& setting);
std::vector<const content::Choice*> choices_at(const Setting& setting, const content::Node& node);
std::vector<const content::Choice*> open_choices(const Setting& setting);
void say(Turn& turn, const content::Choice& choice);

/// Does something, and keeps what the hero is told meanwhile for the talk to show.
void with_remarks(Turn& turn, const std::function<void()>& deed);
void raise_flag(Turn& turn, const std::string& flag);

} // namespace andon::rules
