// Whether a level can be completed without harm and without special means.
#pragma once

#include "gen/draft.hpp"
#include "world/run_plan.hpp"

namespace andon::gen {

/// Why not, if some stair, quest target, relic, guard or mandatory card cannot be walked to.
std::optional<std::string> find_flaw(const Content& content, const Draft& draft, Pos way_in);

/// For a furnished level: why not, if a quest's target or a mandatory card was left out.
std::optional<std::string> find_omission(const Content& content, const Draft& draft, LevelKey key,
                                         const world::RunPlan& plan = {});

/// Safe ground that cannot be walked to. Kept cells are left out: a vault may be sealed on purpose.
std::vector<Pos> cut_off_ground(const Content& content, const Draft& draft, Pos way_in);

} // namespace andon::gen
