// What a creature can see and smell. The hero's own eyes are in hero_sight.hpp.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// How far it sees into light of this brightness, given how alert it is.
int sight_range(const ReadContext& rules, const Actor& watcher, Brightness brightness);
/// The light that someone who stands in this light seems to stand in.
Brightness apparent_light(const ReadContext& rules, const Actor& actor, Brightness actual);
bool is_facing(const ReadContext& rules, const Actor& watcher, Pos pos);
/// By facing, line of sight and the light on the cell.
bool sees_cell(const ReadContext& rules, const Actor& watcher, Pos pos);
/// By nose, or by eye unless the other is hiding or posing.
bool perceives(const ReadContext& rules, const Actor& watcher, const Actor& other);
/// The same, were the other to stand openly at a cell in its line of sight, in this light.
bool would_notice(const ReadContext& rules, const Actor& watcher, const Actor& other, Pos at,
                  Brightness light);
/// A light in a foe's hand shows on the walls, whichever way one faces, and through closed eyelids.
bool would_see_glare(const ReadContext& rules, const Actor& watcher, const Actor& other, Pos at,
                     Direction facing);
bool would_see_shadow(const ReadContext& rules, const Actor& watcher, const Actor& other, Pos at);
/// Below zero without a keen nose.
int smell_range(const ReadContext& rules, const Actor& watcher);
bool smells(const ReadContext& rules, const Actor& watcher, Pos pos);

/// The zone that the disguise being worn is right for.
std::optional<content::Zone> disguise_of(const Content& content, const Actor& actor);
/// By what it wears, or as an official.
bool is_disguised(const Content& content, const Actor& actor);
bool disguise_holds(const ReadContext& rules, const Actor& actor, Pos at);
/// Whether the watcher would take the other, standing at a cell, for one of the household.
bool is_fooled(const ReadContext& rules, const Actor& watcher, const Actor& other, Pos at);
inline bool is_fooled(const ReadContext& rules, const Actor& watcher, const Actor& other) {
    return is_fooled(rules, watcher, other, other.pos);
}

} // namespace andon::rules
