// The words in which both the rules and the screen speak of light and of being noticed.
#pragma once

#include "base/fields.hpp"
#include "base/geometry.hpp"

namespace andon::view {

inline constexpr int sight_radius = 12;
/// Turns of oil at which the hero is warned.
inline constexpr int low_oil = 60;

enum class Brightness : std::uint8_t { dark, dim, bright };
constexpr auto names_of(Brightness /*tag*/) {
    return names("darkness", "dim light", "bright light");
}

enum class Daylight { night, dawn, day, dusk };
constexpr auto names_of(Daylight /*tag*/) {
    return names("night", "dawn", "day", "dusk");
}

enum class Awareness { asleep, calm, suspicious, searching, hunting };
constexpr auto names_of(Awareness /*tag*/) {
    return names("asleep", "calm", "suspicious", "searching", "hunting");
}

enum class Sense { hearing, smell };
constexpr auto names_of(Sense /*tag*/) {
    return names("heard", "smelt");
}

/// Something out of sight that the hero noticed during the last command.
struct Trace {
    Pos pos;
    Sense sense = Sense::hearing;

    bool operator==(const Trace&) const = default;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, pos, sense); }
};

} // namespace andon::view
