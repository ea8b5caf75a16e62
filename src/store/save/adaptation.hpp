// A save may be older than the content. This brings what it copied from then up to date.
#pragma once

#include "content/content.hpp"
#include "world/world.hpp"

namespace andon::store {

/// After renumbering. Under the content that it was saved with, a world does not change.
/// Throws Failure if it needs a level or a quest's stage that is neither known nor retired.
void adapt(world::World& world, const content::Content& content);

} // namespace andon::store
