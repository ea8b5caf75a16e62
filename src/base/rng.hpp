// PCG32 behind the few draws the game needs, each the same under every compiler.
// Draw once per statement: the order in which arguments are evaluated is not portable.
#pragma once

#include "base/geometry.hpp"

#include <cstdint>
#include <span>
#include <utility>

namespace andon {

class Rng {
public:
    Rng() = default;
    explicit Rng(std::uint64_t seed, std::uint64_t stream = 0);

    std::uint32_t next();
    /// From 0 to `bound` - 1. A bound below 2 gives 0.
    int below(int bound);
    int between(int least, int most) { return least + below(most - least + 1); }
    bool percent(int chance) { return below(100) < chance; }
    Pos inside(Rect area);
    /// An index, in proportion to its weight. At least one weight must be positive.
    std::size_t weighted(std::span<const int> weights);

    /// The choices must not be empty.
    template <class Choices>
    const auto& pick(const Choices& choices) {
        return choices[below(static_cast<int>(choices.size()))];
    }

    template <class List>
    void shuffle(List& list) {
        for (auto left = static_cast<int>(list.size()); left > 1; --left) {
            std::swap(list[left - 1], list[below(left)]);
        }
    }

    /// A few bits of the state, to notice at once when a replay has strayed.
    std::uint8_t fingerprint() const { return static_cast<std::uint8_t>(state_ >> 56U); }

    void flatten(auto& archive) { archive& state_& stream_; }

private:
    std::uint64_t state_ = 0;
    std::uint64_t stream_ = 0;
};

} // namespace andon
