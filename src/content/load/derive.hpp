// Fills in what the definitions imply, so that the rules have one place to look for each thing.
#pragma once

#include "content/content.hpp"

namespace andon::content {

/// Done on loading, and again by whoever changes a definition in memory.
void derive(Content& content);

} // namespace andon::content
