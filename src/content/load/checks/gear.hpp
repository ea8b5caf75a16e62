// Parts that fit no lantern, and finds that could not be drawn or reached.
#pragma once

#include "content/load/checks/mentions.hpp"

namespace andon::content {

void check_makes(const Content& content, const Mentions& mentions);
void check_successors(const Content& content, const Source& retired);
void check_finds(const Content& content, const Sources& sources);

} // namespace andon::content
