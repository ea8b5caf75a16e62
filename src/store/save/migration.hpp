// Fills in what a save of an older format did not store.
#pragma once

#include "content/content.hpp"
#include "world/world.hpp"

namespace andon::store {

/// After renumbering, and the check of consistency.
void migrate(world::World& world, unsigned format, const content::Content& content);

} // namespace andon::store
