// What is carried, and what burns.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

const Item* item_lettered(const Actor& actor, char letter);
const Item* worn_in(const Content& content, const Actor& actor, content::Slot slot);
const Item* lantern_of(const Content& content, const Actor& actor);
int count_carried(const Actor& actor, content::ItemRef kind);
/// What it would be given in the pack or the pouch. Zero if that is full.
char free_letter(const Content& content, const Actor& actor, const Item& item);
bool is_pack_full(const Actor& actor);
bool has_room_for(const ReadContext& rules, const Actor& actor, const Item& item);

/// Turns of burning that are left, lit or not.
Ticks fuel_left(const ReadContext& rules, const Item& item);

bool stacks_with(const Content& content, const Item& a, const Item& b);
int relics_carried(const Content& content, const Actor& actor);
/// What using it would come to, as far as the hero can tell.
fact::Handling handling_of(const ReadContext& rules, const Item& item);

/// Lit, and not a conjured light, which neither water nor a hand puts out.
bool is_flame(const Content& content, const Item& item);
/// A flame that dousing would put out.
bool can_be_doused(const Content& content, const Item& item);
bool is_burning_lamp(const content::TerrainDef& terrain);
bool has_lit_item(const Content& content, std::span<const Item> items);

} // namespace andon::rules
