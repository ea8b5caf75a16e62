// The time of day, which follows from the turn, the starting hour and the season.
#pragma once

#include "view/knowledge.hpp"
#include "world/world.hpp"

namespace andon::rules {

view::Daylight daylight(const content::Content& content, const world::World& world);
/// When the daylight next changes.
Ticks next_sky_change(const content::Content& content, const world::World& world);
/// Night, or any other time.
content::Hours hours(const content::Content& content, const world::World& world);
/// Until it next begins.
int turns_until(const content::Content& content, const world::World& world, view::Daylight when);
view::Calendar calendar(const content::Content& content, const world::World& world);

} // namespace andon::rules
