// Money, experience and the score stop at a limit, however much a mod hands out.
#pragma once

#include <algorithm>
#include <cstdint>

namespace andon::rules {

inline constexpr int largest_total = 1'000'000'000;

constexpr int capped_total(std::int64_t total) {
    return static_cast<int>(std::min<std::int64_t>(total, largest_total));
}

constexpr void add_to_total(int& total, std::int64_t gain) {
    total = capped_total(total + gain);
}

} // namespace andon::rules
