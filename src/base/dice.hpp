// Dice as they are written in data and shown to the player: 2d6+1, d4 or 3.
#pragma once

#include "base/rng.hpp"

#include <optional>
#include <string>

namespace andon {

struct Dice {
    int count = 0;
    int sides = 0;
    int bonus = 0;

    static constexpr Dice exactly(int value) { return {0, 0, value}; }
    static std::optional<Dice> parse(std::string_view text);

    int roll(Rng& rng) const;
    int least() const { return count + bonus; }
    int most() const { return count * sides + bonus; }
    bool operator==(const Dice&) const = default;

    void flatten(auto& archive) { archive& count& sides& bonus; }
};

/// "2-8", or "3" when there is only one value.
std::string range_text(int least, int most);

} // namespace andon
