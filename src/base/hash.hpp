// Hashes that are the same under every compiler: for checksums, derived seeds and decoration.
#pragma once

#include "base/geometry.hpp"

#include <cstdint>
#include <string_view>

namespace andon {

/// FNV-1a. It catches accidents; it is no defence against forgery.
constexpr std::uint64_t hash_text(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return hash;
}

/// Folds a value into a hash, with SplitMix64's finaliser.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
    std::uint64_t bits = hash * 0x9e3779b97f4a7c15 + value + 1;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31U);
}

constexpr std::uint64_t mix(std::uint64_t hash, Pos pos) {
    return mix(hash, static_cast<std::uint64_t>(pos.x) << 32U | static_cast<std::uint32_t>(pos.y));
}

/// A smooth field from 0 to 99, with features about `scale` cells across. It depends on nothing
/// but its arguments, so chunks made apart join without a seam. Positions must not be negative.
constexpr int value_noise(std::uint64_t seed, Pos pos, int scale) {
    const Pos corner{pos.x / scale, pos.y / scale};
    const Pos inside{pos.x % scale, pos.y % scale};
    const auto across = [&](int row) {
        const auto left = static_cast<int>(mix(seed, corner + Pos{0, row}) % 100);
        const auto right = static_cast<int>(mix(seed, corner + Pos{1, row}) % 100);
        return left * (scale - inside.x) + right * inside.x;
    };
    return (across(0) * (scale - inside.y) + across(1) * inside.y) / (scale * scale);
}

} // namespace andon
