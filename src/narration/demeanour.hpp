// What a creature in view is plainly doing.
#pragma once

#include "view/knowledge.hpp"

namespace andon::narration {

/// Its awareness, or "fleeing" for one that fear or wounds have put to flight.
std::string_view demeanour(const content::Content& content, const view::SeenCreature& creature);

} // namespace andon::narration
