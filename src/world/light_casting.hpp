// Which cells one light reaches, and how strongly: all round or as a beam, through paper and off
// mirrors. The light field, the preview and the generator all cast with this.
#pragma once

#include "base/grid.hpp"
#include "base/sight.hpp"
#include "content/gear/lantern.hpp"
#include "content/terrain.hpp"

namespace andon::world {

/// A cell is bright from this level, so that two dim lights make a bright one.
inline constexpr int bright_level = 3;
inline constexpr int dim_level = 2;

struct Emission {
    content::Light light;
    std::optional<Direction> beam;
    bool carried = false;
    EnumSet<content::LanternTrait> traits;
    std::optional<Direction> pole; ///< The way that its flame is held out.

    void turn(Direction way) {
        beam = beam ? std::optional{way} : std::nullopt;
        pole = pole ? std::optional{way} : std::nullopt;
    }

    bool operator==(const Emission&) const = default;
};

/// What a cell does to light. A `body` is lit, but lights nothing behind it.
enum class Medium { clear, body, paper, wall, rising_mirror, falling_mirror };

inline Medium medium_of(const content::TerrainDef& terrain) {
    using content::TerrainTrait;
    if (terrain.is(TerrainTrait::opaque)) {
        return terrain.is(TerrainTrait::paper) ? Medium::paper : Medium::wall;
    }
    if (terrain.is(TerrainTrait::rising_mirror)) {
        return Medium::rising_mirror;
    }
    return terrain.is(TerrainTrait::falling_mirror) ? Medium::falling_mirror : Medium::clear;
}

struct Ray {
    Pos pos;
    int level = 0; ///< Below zero for darkness.
};

/// How far it reaches, mirrors aside.
int reach_of(const Emission& emission);
/// What it sheds on a cell with nothing in between.
int level_at(const Emission& emission, Pos origin, Pos pos);

/// The way that a mirror sends on a beam from a cell. Nothing if it is met edge on or full face.
std::optional<Direction> reflection(Medium mirror, Pos from, Pos at);

/// Walls hold no light. Nothing is further from the origin than the largest radius.
template <class MediumAt>
std::vector<Ray> cast_light(const Emission& emission, Pos origin, MediumAt medium_at) {
    struct Leg {
        Pos from;
        Emission emission;
    };
    const bool is_light = emission.light.radius > 0;
    Grid<std::int8_t> levels{
        Rect::around(origin, emission.beam ? content::largest_light_radius : reach_of(emission))};
    std::vector<Ray> rays;
    const auto shed = [&](Pos pos, int level) {
        if (level != 0 && levels.contains(pos) && levels[pos] == 0) {
            levels[pos] = static_cast<std::int8_t>(level);
            rays.push_back({pos, level});
        }
    };
    std::vector<Leg> legs{{origin, emission}};
    for (std::size_t index = 0; index < legs.size(); ++index) {
        const Leg leg = legs[index];
        bool meets_paper = false;
        const auto strike = [&](Pos pos) {
            const int level = level_at(leg.emission, leg.from, pos);
            const Medium medium = level != 0 ? medium_at(pos) : Medium::wall;
            if (medium == Medium::wall || !levels.contains(pos)) {
                return;
            }
            meets_paper = meets_paper || (medium == Medium::paper && level >= bright_level);
            // Each mirror is used once, when the light first falls on it.
            if (const auto way = emission.beam && levels[pos] == 0
                                     ? reflection(medium, leg.from, pos)
                                     : std::nullopt) {
                legs.push_back(
                    {pos, {.light = emission.light, .beam = way, .traits = emission.traits}});
                legs.back().emission.traits.remove(content::LanternTrait::twin);
            }
            shed(pos, level);
        };
        cast_sight(
            leg.from, reach_of(leg.emission),
            [&](Pos pos) { return medium_at(pos) != Medium::clear; }, strike);
        if (!meets_paper || !is_light) {
            continue;
        }
        const auto stops = [&](Pos pos) {
            return medium_at(pos) != Medium::clear && medium_at(pos) != Medium::paper;
        };
        cast_sight(leg.from, reach_of(leg.emission), stops, [&](Pos pos) {
            if (level_at(leg.emission, leg.from, pos) >= bright_level &&
                medium_at(pos) != Medium::wall) {
                shed(pos, dim_level);
            }
        });
    }
    return rays;
}

} // namespace andon::world
