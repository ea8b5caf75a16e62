// Making things, and moving them between packs and the ground. Every move goes through here, so
// that a thing's timer follows it and its light is cast from where it is.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// A stand-in comes out as the next find from the pool.
Item make_item(RuleContext& rules, content::ItemRef kind, int count, bool lit = false,
               const content::Make& make = {});

/// Into the purse or the pack, or else onto the ground. Returns its letter, if it is in the pack.
char give(RuleContext& rules, Actor& actor, Item item);
/// Splits so many off a stack in the pack.
Item take(RuleContext& rules, Actor& actor, char letter, int count);
/// The plainest go first, and a lantern's parts are kept. Returns how many there were, up to the
/// count.
int use_up(RuleContext& rules, Actor& actor, content::ItemRef kind, int count);
/// Water puts out whatever flame is put down in it.
void put_down(RuleContext& rules, Pos pos, Item item);
Item lift(RuleContext& rules, Pos pos, std::size_t index);

/// Null if the holder or the item has gone.
Item* find_item(RuleContext& rules, world::Holder holder, world::ItemId id);
void set_fuel(RuleContext& rules, world::Holder holder, Item& item, Ticks fuel, bool lit);

Pos position_of(RuleContext& rules, world::Holder holder);

} // namespace andon::rules
