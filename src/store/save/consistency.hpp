// What the rules take for granted about a world, checked once when it is loaded.
#pragma once

#include "content/content.hpp"
#include "world/world.hpp"

namespace andon::store {

/// Throws Damaged.
void check_consistency(const content::Content& content, const world::World& world);

} // namespace andon::store
