// The one exception for faults a user can mend: its text names the cause and, if known, the remedy.
#pragma once

#include <stdexcept>

namespace andon {

struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace andon
