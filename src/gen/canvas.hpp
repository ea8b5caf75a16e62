// What a step works with: part of a draft, the recipe's materials and the level's random stream.
#pragma once

#include "gen/draft.hpp"
#include "world/run_plan.hpp"

namespace andon::gen {

struct Canvas {
    const Content& content;
    const content::RecipeDef& recipe;
    LevelKey key;
    std::uint64_t level_seed; ///< The same in every chunk, for patterns that must cross them.
    Rng& rng;
    Draft& draft;
    Rect area;
    const world::RunPlan& plan;
    EnumSet<Direction> sides; ///< Those given to the prefab that is running.

    TerrainRef or_wall(TerrainRef given) const { return given ? given : recipe.wall; }
    TerrainRef or_floor(TerrainRef given) const { return given ? given : recipe.floor; }

    /// Beyond the draft there is wall.
    TerrainRef ref_at(Pos pos) const { return draft.terrain.at(pos, recipe.wall); }
    const content::TerrainDef& at(Pos pos) const { return content[ref_at(pos)]; }
    bool is_open(Pos pos) const { return at(pos).is_safe_to_walk(); }
    bool is_editable(Pos pos) const { return area.contains(pos) && draft.kept[pos] == unmarked; }
    /// Every cell of it is editable and belongs to no room.
    bool is_vacant(Rect part) const;
    /// Whether this cell could be made solid without parting its neighbours from each other.
    bool can_be_blocked(Pos pos) const;

    /// Each of these leaves alone whatever is not editable.
    void paint(Pos pos, TerrainRef terrain) const;
    void paint(Rect part, TerrainRef terrain) const;
    void paint_and_keep(Pos pos, TerrainRef terrain) const;

    void add_card_spots(std::span<const content::CardCall> calls, Rect part) const;
};

} // namespace andon::gen
