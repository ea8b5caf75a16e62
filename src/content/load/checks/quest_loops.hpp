// Refuses stages that go round by themselves and pay each time. A round that waits for a talk or a
// deadline, or that takes back what it asks for, is a repeatable errand and is sound.
#pragma once

#include "content/load/cross_check.hpp"

namespace andon::content {

/// Every stage that is named must exist.
void check_quest_loops(const Content& content, const Sources& sources);

} // namespace andon::content
