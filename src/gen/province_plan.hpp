// Lays out a level too large to make at once, as a coarse grid of prefab strings.
#pragma once

#include "gen/draft.hpp"
#include "world/run_plan.hpp"

namespace andon::gen {

struct Province {
    world::LevelPlan plan;
    std::vector<world::Stair> stairs;
    Pos start;
};

/// Throws Failure if the recipe cannot make a sound plan.
Province plan_province(const Content& content, std::uint64_t run_seed, LevelKey key,
                       const world::RunPlan& run = {});

/// Such as "NSp Er f".
std::string prefab_string(const world::LevelPlan& plan, Pos chunk);

} // namespace andon::gen
