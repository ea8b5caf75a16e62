// What the things that the hero sees leave in memory.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Commits the view to memory, and notices faces and smells. Done once, after each command.
void look_around(RuleContext& rules);
/// Remembers the terrain of an area, as far as it has been made.
void reveal_terrain(RuleContext& rules, Rect area, bool as_if_lit = false);
/// Ends its pose, its false shape and its hiding.
void expose(RuleContext& rules, Actor& actor);
/// For one whom the hero sees. It is given out the first time.
view::Handle handle_of(RuleContext& rules, Actor& actor);

/// To all who are in view. `look_around` does so too.
void give_handles(RuleContext& rules);

} // namespace andon::rules
