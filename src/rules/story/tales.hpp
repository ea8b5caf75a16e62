// The hundred lanterns, and the great tales that walk the province until they are laid to rest.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

void schedule_lantern(Turn& turn);
void put_out_lantern(Turn& turn);

/// Those whose rules hold on the present level, at this hour.
std::vector<content::TaleRef> tales_here(const Setting& setting);
/// Puts a creature under the conditions that they bring, and frees it from those that have gone.
void feel_tales(Turn& turn, Actor& actor);
/// Turns the present level's terrain as they say, and back when they no longer do.
void haunt_level(Turn& turn);

/// Relights its lantern.
void lay_to_rest(Turn& turn, content::TaleRef tale);
/// In the last hall, calls in every tale that is still walking.
void gather_tales(Turn& turn);

} // namespace andon::rules
