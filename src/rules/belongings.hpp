// Making things, and moving them between packs and the ground. Every move goes through here, so
// that a thing's timer follows it and its light is cast from where it is.
#pragma once

#include "rules/turn.hpp"
#include "view/knowledge.hpp"

namespace andon::rules {

using view::pack_slots;

Item make_item(Turn& turn, content::ItemRef kind, int count, bool lit = false);

const Item* item_lettered(const Actor& actor, char letter);
const Item* worn_in(const Content& content, const Actor& actor, content::Slot slot);
const Item* lantern_of(const Content& content, const Actor& actor);
int count_carried(const Actor& actor, content::ItemRef kind);
bool goes_to_purse(const content::ItemDef& kind);
bool has_room_for(const Setting& setting, const Actor& actor, const Item& item);

/// Into the purse or the pack, or else onto the ground. Returns its letter, if it is in the pack.
char give(Turn& turn, Actor& actor, Item item);
/// Splits so many off a stack in the pack.
Item take(Turn& turn, Actor& actor, char letter, int count);
/// Returns how many there were, up to the count.
int use_up(Turn& turn, Actor& actor, content::ItemRef kind, int count);
/// Water puts out whatever flame is put down in it.
void put_down(Turn& turn, Pos pos, Item item);
Item lift(Turn& turn, Pos pos, std::size_t index);

/// Null if the holder or the item has gone.
Item* find_item(Turn& turn, world::Holder holder, world::ItemId id);
void schedule_expiry(Turn& turn, world::Holder holder, const Item& item);
/// Burns out or rots, if its time has really come.
void expire(Turn& turn, const world::event::ItemExpires& event);

/// Turns of burning that are left, lit or not.
Ticks fuel_left(const Setting& setting, const Item& item);
void set_fuel(Turn& turn, world::Holder holder, Item& item, Ticks fuel, bool lit);

} // namespace andon::rules
