// Refuses items and monsters that multiply without end when they are left alone. One that only
// replaces itself is sound, and so is one that splits only when somebody kills it.
#pragma once

#include "content/load/cross_check.hpp"

namespace andon::content {

void check_breeding(const Content& content, const Sources& sources);

} // namespace andon::content
