// What each appearance may still be. It is given the hero's clues and nothing else, so it cannot
// tell more than the hero has seen.
#pragma once

#include "content/content.hpp"
#include "world/learning.hpp"

#include <span>

namespace andon::rules {

using Candidates = std::map<content::ItemRef, std::vector<content::ItemRef>>;

/// For each appearance seen, every kind that it is in some way of giving them all different kinds.
/// Where the beliefs contradict the clues or each other, a family is left with none.
Candidates candidates(const content::Content& content,
                      const std::map<content::ItemRef, world::Clues>& clues,
                      std::span<const world::Belief> beliefs = {});

} // namespace andon::rules
