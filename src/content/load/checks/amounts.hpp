// Refuses counts and sums that would crash, hang or overflow in play.
#pragma once

#include "content/load/checks/mentions.hpp"

namespace andon::content {

void check_amounts(const Content& content, const Mentions& mentions);

} // namespace andon::content
