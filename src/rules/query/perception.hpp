// Who one creature perceives at one moment, and what it can tell about them by looking.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

enum class Relation { friendly, neutral, foe };

struct Sighting {
    ActorId id;
    content::CreatureRef kind;
    Pos pos;
    Relation relation = Relation::neutral;
    bool asleep = false;
    bool outsider = false; ///< Does not live here: the hero.
    bool passes_for_friend = false;
    std::optional<world::Lead> hunting; ///< For a friend on the hunt: what it is making for.
};

struct Perception {
    std::vector<Sighting> others; ///< Nearest first.

    const Sighting* find(ActorId id) const;
    const Sighting* at(Pos pos) const;
    const Sighting* nearest(Relation relation) const;
    const Sighting* nearest(content::CreatureRef kind) const;
    /// The one it is after already, unless another is nearer.
    const Sighting* chosen_foe(const world::Mind& mind) const;

    Pos origin;
};

Perception perceive(const ReadContext& rules, const Actor& watcher);

} // namespace andon::rules
