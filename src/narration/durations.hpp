// Lengths of time in words.
#pragma once

#include <string>

namespace andon::narration {

/// "90 turns", or from two hours on, "3 hours".
std::string span_of_time(int turns);

} // namespace andon::narration
