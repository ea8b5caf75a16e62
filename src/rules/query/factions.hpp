// Who is on whose side: factions, bands and grudges.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

bool are_friends(const ReadContext& rules, const Actor& actor, const Actor& other);
/// Whether the first would attack the second on sight.
bool is_foe(const ReadContext& rules, const Actor& actor, const Actor& other);
bool holds_grudge(const ReadContext& rules, const Actor& actor, ActorId against);

/// Towards the hero, as far as the hero can tell.
view::Attitude attitude_of(const ReadContext& rules, const Actor& actor);

/// Its master, or itself.
inline ActorId side_of(const Actor& actor) {
    return actor.mind.master ? actor.mind.master : actor.id;
}

} // namespace andon::rules
