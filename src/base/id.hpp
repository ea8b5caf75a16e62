// Typed ids. They are never reused, so a stale one finds nothing rather than the wrong thing.
#pragma once

#include <compare>
#include <cstdint>

namespace andon {

template <class Tag>
struct Id {
    std::uint32_t number = 0; ///< Zero is nobody.

    explicit operator bool() const { return number != 0; }
    auto operator<=>(const Id&) const = default;

    /// Advances a counter and returns the fresh id.
    Id issue() { return Id{++number}; }

    void flatten(auto& archive) { archive& number; }
};

} // namespace andon
