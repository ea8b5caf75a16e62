// Setting reactions off: their tests, cooldowns, charges and targets.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// What a reaction is a reaction to.
struct Occasion {
    content::Trigger trigger;
    Actor* bearer = nullptr; ///< None for an item that lies on the ground.
    ActorId other;
    std::optional<Pos> pos;     ///< If it is not where the bearer stands.
    std::optional<Cause> cause; ///< If it is not the reaction's own doing.

    Pos where() const { return pos ? *pos : bearer->pos; }
    ActorId bearer_id() const { return bearer != nullptr ? bearer->id : ActorId{}; }
};

/// Those of a list that answer to the occasion. With an item, they are that item's.
void set_off(RuleContext& rules, const Occasion& occasion, const content::Reactions& reactions,
             const view::Source& source, Item* item = nullptr);

} // namespace andon::rules
