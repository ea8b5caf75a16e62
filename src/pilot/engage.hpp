// The attack key: one blow at a foe, or one step towards it.
#pragma once

#include "pilot/move.hpp"

namespace andon::pilot {

/// Below this share of health, a held key would kill, so `engage` declines.
inline constexpr int too_hurt_percent = 30;

/// It can be got at without a journey.
bool is_close_at_hand(const Knowledge& knowledge, const view::SeenCreature& foe);
/// With the nearest foe that is, and can be hurt.
Move engage(const Knowledge& knowledge, int least_health_percent = too_hurt_percent);
Move engage(const Knowledge& knowledge, const view::SeenCreature& foe);

} // namespace andon::pilot
