// The attack key: one blow at a foe, or one step towards it.
#pragma once

#include "pilot/move.hpp"

namespace andon::pilot {

/// It can be got at without a journey.
bool is_close_at_hand(const Knowledge& knowledge, const view::SeenCreature& foe);
/// If it fell where it stands.
bool would_burst_on_hero(const Knowledge& knowledge, const view::SeenCreature& foe);
/// With the nearest foe that is, and can be hurt. It declines below this share of health, where a
/// held key would kill.
Move engage(const Knowledge& knowledge, int least_health_percent);
Move engage(const Knowledge& knowledge, const view::SeenCreature& foe);

} // namespace andon::pilot
