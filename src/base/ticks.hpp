// Game time. A turn is one minute and a hundred ticks.
#pragma once

#include <compare>
#include <cstdint>

namespace andon {

inline constexpr int ticks_per_turn = 100;

struct Ticks {
    std::int64_t count = 0;

    auto operator<=>(const Ticks&) const = default;
    constexpr Ticks operator+(Ticks other) const { return {count + other.count}; }
    constexpr Ticks operator-(Ticks other) const { return {count - other.count}; }
    constexpr int whole_turns() const { return static_cast<int>(count / ticks_per_turn); }

    void flatten(auto& archive) { archive& count; }
};

constexpr Ticks turns(int count) {
    return {std::int64_t{count} * ticks_per_turn};
}

} // namespace andon
