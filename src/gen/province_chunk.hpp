// Makes one chunk of a planned level. Its terrain depends only on seed, plan and position.
#pragma once

#include "gen/dealer.hpp"
#include "gen/province_plan.hpp"

namespace andon::gen {

struct ChunkRequest {
    std::uint64_t run_seed = 0;
    LevelKey key;
    const world::LevelPlan& plan;
    Pos chunk;
};

/// The place's budgets are spent afresh on each chunk that holds no site.
Draft make_chunk(const Content& content, const ChunkRequest& request,
                 const Circumstances& circumstances, world::CardTally& tally);

/// Every chunk at once, for tools that look at a whole province.
Draft make_whole_province(const Content& content, std::uint64_t run_seed, LevelKey key,
                          const Circumstances& circumstances, world::CardTally& tally);

} // namespace andon::gen
