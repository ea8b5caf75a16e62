#include "sim/statistics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace andon::sim {

std::string Rate::text() const {
    return fmt::format("{:.1f}% ({:.1f}-{:.1f})", percent, least, most);
}

Rate rate_of(long long count, long long total) {
    if (total == 0) {
        return {};
    }
    constexpr double z = 1.959964;
    const auto trials = static_cast<double>(total);
    const double share = static_cast<double>(count) / trials;
    const double centre = share + z * z / (2 * trials);
    const double spread = z * std::sqrt((share * (1 - share) + z * z / (4 * trials)) / trials);
    const double scale = 100 / (1 + z * z / trials);
    return {100 * share, std::max(0.0, (centre - spread) * scale),
            std::min(100.0, (centre + spread) * scale)};
}

int median(std::vector<int> values) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
}

} // namespace andon::sim
