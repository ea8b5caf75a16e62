#include "world/light_casting.hpp"

namespace andon::world {

namespace {

using content::LanternTrait;

/// Darkness must be able to beat a lantern carried into it.
constexpr int darkness_strength = 2;

constexpr int pole_length = 2;
/// How much further a narrow beam runs than it spreads.
constexpr int narrowness = 3;

/// From its flame.
int spread_of(const Emission& emission) {
    const int radius = magnitude(emission.light.radius);
    if (!emission.beam) {
        return radius;
    }
    return emission.traits.has(LanternTrait::narrow)
               ? content::largest_light_radius
               : std::min(2 * radius, content::largest_light_radius);
}

bool is_in_beam(const Emission& emission, Pos away) {
    const Pos ahead = offset(*emission.beam);
    const int along = away.x * ahead.x + away.y * ahead.y;
    const int across = magnitude(away.x * ahead.y - away.y * ahead.x);
    return (emission.traits.has(LanternTrait::twin) ? magnitude(along) : along) >=
           across * (emission.traits.has(LanternTrait::narrow) ? narrowness : 1);
}

} // namespace

int reach_of(const Emission& emission) {
    return std::min(spread_of(emission) + (emission.pole ? pole_length + 1 : 0),
                    content::largest_light_radius);
}

int level_at(const Emission& emission, Pos origin, Pos pos) {
    const int spread = spread_of(emission);
    const Pos flame =
        emission.pole && !emission.beam ? origin + offset(*emission.pole) * pole_length : origin;
    if (!within(flame, pos, spread) || (emission.beam && !is_in_beam(emission, pos - origin))) {
        return 0;
    }
    const int level = spread + 1 - distance(flame, pos);
    if (emission.light.radius < 0) {
        return -darkness_strength * level;
    }
    const bool shades_bearer = emission.beam || emission.traits.has(LanternTrait::shaded);
    if (emission.traits.has(LanternTrait::dim) || (shades_bearer && pos == origin)) {
        return dim_level;
    }
    return std::max(emission.beam && emission.traits.has(LanternTrait::narrow) ? bright_level
                                                                               : dim_level,
                    level);
}

std::optional<Direction> reflection(Medium mirror, Pos from, Pos at) {
    const Pos way = at - from;
    if ((mirror != Medium::rising_mirror && mirror != Medium::falling_mirror) ||
        magnitude(way.x) == magnitude(way.y)) {
        return std::nullopt;
    }
    const Pos in = magnitude(way.x) > magnitude(way.y) ? Pos{sign(way.x), 0} : Pos{0, sign(way.y)};
    return direction_towards({},
                             mirror == Medium::rising_mirror ? Pos{-in.y, -in.x} : Pos{in.y, in.x});
}

} // namespace andon::world
