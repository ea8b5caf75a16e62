#include "world/light_casting.hpp"

namespace andon::world {

namespace {

/// Darkness must be able to beat a lantern carried into it.
constexpr int darkness_strength = 2;

} // namespace

int reach_of(const Emission& emission) {
    const int radius = magnitude(emission.light.radius);
    return emission.beam ? std::min(2 * radius, content::largest_light_radius) : radius;
}

bool is_in_beam(Pos origin, Direction beam, Pos pos) {
    const Pos ahead = offset(beam);
    const Pos away = pos - origin;
    return away.x * ahead.x + away.y * ahead.y >= magnitude(away.x * ahead.y - away.y * ahead.x);
}

int level_at(const Emission& emission, Pos origin, Pos pos) {
    const int reach = reach_of(emission);
    if (!within(origin, pos, reach) ||
        (emission.beam && !is_in_beam(origin, *emission.beam, pos))) {
        return 0;
    }
    const int level = reach + 1 - distance(origin, pos);
    if (emission.light.radius < 0) {
        return -darkness_strength * level;
    }
    return emission.beam && pos == origin ? dim_level : std::max(dim_level, level);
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
