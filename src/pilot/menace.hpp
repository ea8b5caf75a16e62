// How much a foe in view could do to the hero in the next few turns.
#pragma once

#include "view/queries.hpp"

namespace andon::pilot {

enum class Menace {
    none,   ///< It cannot act, cannot get at the hero, or is running away.
    slight, ///< It is asleep, or is calm and could barely hurt.
    real
};

Menace menace_of(const view::Queries& queries, const view::SeenCreature& foe);

} // namespace andon::pilot
