// Refuses what would leave the hero searching for ever: a relic that is nowhere in the game, and a
// stage that nothing can move on. Whatever might work is taken to work.
#pragma once

#include "content/load/checks/mentions.hpp"

namespace andon::content {

/// Every stage and node that is named must exist.
void check_dead_ends(const Content& content, const Sources& sources, const Mentions& mentions);

} // namespace andon::content
