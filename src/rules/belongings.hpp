// Making things, and moving them between packs and the ground. Every move goes through here, so
// that a thing's timer follows it and its light is cast from where it is.
#pragma once

#include "rules/turn.hpp"
#include "view/knowledge.hpp"

namespace andon::rules {

using view::pack_slots;

Item make_item(RuleContext& rules, content::ItemRef kind, int count, bool lit = false);

const Item* item_lettered(const Actor& actor, char letter);
const Item* worn_in(const Content& content, const Actor& actor, content::Slot slot);
const Item* lantern_of(const Content& content, const Actor& actor);
int count_carried(const Actor& actor, content::ItemRef kind);
bool goes_to_purse(const content::ItemDef& kind);
bool has_room_for(const ReadContext& rules, const Actor& actor, const Item& item);

/// Into the purse or the pack, or else onto the ground. Returns its letter, if it is in the pack.
char give(RuleContext& rules, Actor& actor, Item item);
/// Splits so many off a stack in the pack.
Item take(RuleContext& rules, Actor& actor, char letter, int count);
/// Returns how many there were, up to the count.
int use_up(RuleContext& rules, Actor& actor, content::ItemRef kind, int count);
/// Water puts out whatever flame is put down in it.
void put_down(RuleContext& rules, Pos pos, Item item);
Item lift(RuleContext& rules, Pos pos, std::size_t index);

/// Null if the holder or the item has gone.
Item* find_item(RuleContext& rules, world::Holder holder, world::ItemId id);
void schedule_expiry(RuleContext& rules, world::Holder holder, const Item& item);
/// Burns out or rots, if its time has really come.
void expire(RuleContext& rules, const world::event::ItemExpires& event);

/// Turns of burning that are left, lit or not.
Ticks fuel_left(const ReadContext& rules, const Item& item);
void set_fuel(RuleContext& rules, world::Holder holder, Item& item, Ticks fuel, bool lit);

} // namespace andon::rules
