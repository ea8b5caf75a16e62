// The cells that missiles, blasts and spells cover.
#pragma once

#include "rules/core/context.hpp"

#include <functional>

namespace andon::rules {

/// The cells within a radius that nothing solid shields from the centre.
std::vector<Pos> cells_round(Pos centre, int radius, const std::function<bool(Pos)>& stops);
std::vector<Pos> cells_round(const ReadContext& rules, Pos centre, int radius);

/// The cells towards the target, until the range runs out or something stops it.
std::vector<Pos> flight_path(Pos from, Pos target, int range,
                             const std::function<bool(Pos)>& stops);

struct SpellReach {
    std::vector<Pos> path;
    Pos end;
    std::vector<Pos> touched; ///< By its effects.
    std::vector<Pos> covered; ///< By those, or by any blast or fire.
};

/// The world as the asker believes it to be.
struct Obstacles {
    std::function<bool(Pos)> stops;
    std::function<bool(Pos)> is_occupied;
};

SpellReach reach_of(const Content& content, const content::SpellDef& spell, Pos from, Pos target,
                    const Obstacles& world);
Obstacles as_known_to_hero(const ReadContext& rules);
/// Where the blow that it has wound up would fall now.
std::vector<Pos> cells_threatened(const ReadContext& rules, const Actor& actor);
/// The world as it is.
Obstacles true_obstacles(const ReadContext& rules);

} // namespace andon::rules
