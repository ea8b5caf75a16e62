// Who can be spoken to, and what can be said.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// As far as the hero can tell before trying.
bool can_be_spoken_to(const ReadContext& rules, const Actor& other);

/// Null if there is no talk, or if the content no longer has its node.
const content::Node* present_node(const ReadContext& rules);
std::vector<const content::Choice*> choices_at(const ReadContext& rules, const content::Node& node);
std::vector<const content::Choice*> open_choices(const ReadContext& rules);

/// The first that holds, or null.
const content::Branch* opening_of(const ReadContext& rules, content::DialogueRef dialogue,
                                  ActorId speaker = {},
                                  view::Attitude attitude = view::Attitude::peaceful);

} // namespace andon::rules
