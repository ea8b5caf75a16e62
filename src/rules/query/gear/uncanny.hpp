// What the unknown quality of a piece of gear may still be.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

bool is_uncanny(const Item& item);
/// From what the hero has seen alone: every hidden quality that fits, and is not ruled out.
std::vector<content::QualityRef> possible_qualities(const Content& content, const Item& item);

} // namespace andon::rules
