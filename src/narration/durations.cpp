#include "narration/durations.hpp"

#include "base/text.hpp"

namespace andon::narration {

std::string span_of_time(int turns) {
    constexpr int hour = 60;
    return turns < 2 * hour ? counted(turns, "turn") : counted(turns / hour, "hour");
}

} // namespace andon::narration
