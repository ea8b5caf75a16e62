// What a level's standing lights reach, and the lit and the dark way across it.
#pragma once

#include "gen/draft.hpp"

namespace andon::gen {

/// The cells that a light at one cell would reach.
std::vector<Pos> lit_by(const Content& content, const Draft& draft, content::Light light,
                        Pos origin);
Grid<Mark> lit_ground(const Content& content, const Draft& draft);

/// The last stairs, or where there are no others, the ground furthest from the way in.
Pos far_end(const Content& content, const Draft& draft);
/// From the way in to the far end. It goes a long way round to keep off the cells that are shunned.
Path way_across(const Content& content, const Draft& draft,
                const std::function<bool(Pos)>& is_shunned);

/// What percentage of the steps are lit, on the most lit way across and on the least.
struct WaysAcross {
    int lit_way = 0;
    int dark_way = 0;

    bool has_both() const { return lit_way >= 50 && dark_way <= 25; }
};

WaysAcross measure_ways(const Content& content, const Draft& draft);

} // namespace andon::gen
