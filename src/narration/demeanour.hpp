// What a creature in view is plainly doing.
#pragma once

#include "view/knowledge.hpp"

namespace andon::narration {

/// It is afraid, or is so hurt that its kind runs.
bool is_fleeing(const content::Content& content, const view::SeenCreature& creature);
bool is_retreating(const view::SeenCreature& creature, Pos hero);

/// Its awareness, or "fleeing" for one that fear or wounds have put to flight.
std::string_view demeanour(const content::Content& content, const view::SeenCreature& creature);

} // namespace andon::narration
