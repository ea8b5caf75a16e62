// Finds what is dangling or can never be reached in dialogue, quests and tales.
#pragma once

#include "content/load/cross_check.hpp"

namespace andon::content {

/// Throws Failure, as "file:line: cause".
void check_scripts(const Content& content, const Sources& sources, const Source& rules);

} // namespace andon::content
