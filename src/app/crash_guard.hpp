// The last resort, for a fault that no exception reports: a bad pointer, a failed assertion.
#pragma once

#include <string>

namespace andon::app {

/// From now on a crash puts the terminal back as it is at this moment, prints `advice`, and ends
/// the process by its own signal. Only the first call in a process has any effect.
void guard_against_crashes(const std::string& advice);

} // namespace andon::app
