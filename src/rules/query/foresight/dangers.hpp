// The harm that the hero can tell is coming: blows wound up, fuses lit and fire spreading.
#pragma once

#include "rules/core/context.hpp"
#include "view/markers.hpp"

namespace andon::rules {

/// A marker for each cell that each of them threatens. There must be a hero.
std::vector<view::Marker> coming_dangers(const ReadContext& rules);
/// By those and by the ground as it is remembered.
std::optional<view::Danger> known_danger(const ReadContext& rules, Pos pos);

/// Those that the hero sees, and takes for hostile.
std::vector<const Actor*> foes_in_view(const ReadContext& rules);

} // namespace andon::rules
