// How things fly, for the throw itself, the aiming cursor and archers making up their minds.
#pragma once

#include "rules/query/odds.hpp"

namespace andon::rules {

const content::Missile& missile_of(const Content& content, const Item& item);
Blow blow_of(const Content& content, const Item& item, int cells_flown);
/// How far round its landing place it would burn or blast anyone.
std::optional<int> danger_radius(const Content& content, const Item& item);
/// Made to be thrown, and any launcher that it needs is carried.
bool is_ready_missile(const Content& content, const Actor& actor, const Item& item);
/// Where it would fly, over the ground as the hero remembers it.
std::vector<Pos> expected_path(const ReadContext& rules, const Actor& hero, const Item& item,
                               Pos target);

} // namespace andon::rules
