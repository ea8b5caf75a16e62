// Lengths of time in words.
#pragma once

#include "view/knowledge.hpp"

#include <string>

namespace andon::narration {

/// "90 turns", or from two hours of the campaign's clock on, "3 hours".
std::string span_of_time(const view::Knowledge& knowledge, int turns);

} // namespace andon::narration
