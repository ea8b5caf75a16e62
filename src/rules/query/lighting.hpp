// What light does besides brighten a cell: lamps, shadows on the ground and on paper, and glare.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// How many standing lamps shine on a cell.
int lamps_reaching(const ReadContext& rules, Pos pos);
/// Whether a lit lamp within reach makes its rest quick.
bool rests_quickly(const ReadContext& rules, const Actor& actor);

/// The ground that its shadow lies on, nearest first. It points away from the strongest light that
/// stands elsewhere, so with no such light, or under the sun, there is none.
std::vector<Pos> shadow_of(const ReadContext& rules, const Actor& actor);

/// How far behind paper a body still shows on it.
inline constexpr int shadow_depth = 2;
/// The paper on which a viewer would see the shadow of someone who stands, brightly lit, beyond it.
std::optional<Pos> screen_showing(const ReadContext& rules, Pos viewer, Pos subject);
/// Whoever stands just behind the paper next to the actor, and shows on it.
const Actor* behind_paper(const ReadContext& rules, const Actor& actor, Pos paper);

/// By the lights that it carries, and no others.
int level_shed_by(const ReadContext& rules, const Actor& bearer, Pos pos);
/// Whether a light that the bearer would carry at a cell, facing one way, falls straight on
/// another, and would be remarked there.
bool glares_on(const ReadContext& rules, const Actor& bearer, Pos at, Direction facing, Pos pos);
/// Whether the bearer's beam shines brightly and straight into the eyes of whoever stands there.
bool beam_falls_on(const ReadContext& rules, const Actor& bearer, Pos pos);

} // namespace andon::rules
