// How much a foe in view could do to the hero in the next few turns.
#pragma once

#include "view/queries.hpp"

namespace andon::pilot {

/// From nearer than this, a foe could close and strike before the hero had moved twice.
inline constexpr int safe_distance = 3;

enum class Menace {
    none,   ///< It cannot act, cannot get at the hero, or is running away.
    slight, ///< It is asleep, or is calm and could barely hurt.
    real
};

Menace menace_of(const view::Queries& queries, const view::SeenCreature& foe);

} // namespace andon::pilot
