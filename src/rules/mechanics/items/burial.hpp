// Buried things, and the rings by which the seeker's bell finds them.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// On the ground, or under it if it is of a kind that is found buried.
void deposit(RuleContext& rules, Pos pos, const Item& item);
void unearth(RuleContext& rules, Pos pos);

void ring_for_buried(RuleContext& rules, Pos centre);
/// Fills what has charges, if its carrier stands by a hallowed light.
void recharge(RuleContext& rules, Actor& carrier);

/// What the bell answers to on this level: a relic if there is one, and always the same thing
/// until it is found, so that the rings agree.
std::optional<Pos> sought_cell(const ReadContext& rules);

} // namespace andon::rules
