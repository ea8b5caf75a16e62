// A world refers to content by index, which shifts as content changes. Whatever outlives the
// process goes by key instead.
#pragma once

#include "content/content.hpp"
#include "world/world.hpp"

namespace andon::store {

/// For each kind of content, its keys in the order of their indices.
using KeyTables = std::map<std::string, std::vector<std::string>>;

KeyTables key_tables(const content::Content& content);

/// From the indices it was saved with to today's, following retired keys to their successors.
/// Throws Failure if the world uses a key that is neither known nor retired.
void renumber(world::World& world, const KeyTables& saved, const content::Content& content);

/// Covers every saved field in a fixed order. It is the same under any compiler or archive.
std::uint64_t state_hash(const content::Content& content, world::World world);

/// The same without any text, or anything kept only for the player, so that rewording the content
/// or the narration leaves it as it was.
std::uint64_t play_hash(const content::Content& content, world::World world);

} // namespace andon::store
