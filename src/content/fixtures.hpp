// Which fixtures are worked by walking into them. The rules and the screen must agree on it.
#pragma once

#include "content/terrain.hpp"

namespace andon::content {

inline bool is_a_long_job(const TerrainDef& terrain) {
    constexpr int long_job_turns = 10;
    return terrain.use && terrain.use->turns >= long_job_turns;
}

/// A slip of the finger never puts out a lamp, or begins a long job.
inline bool is_worked_by_a_bump(const TerrainDef& terrain) {
    return terrain.use && !is_a_long_job(terrain) &&
           !(terrain.is(TerrainTrait::lamp) && terrain.light);
}

} // namespace andon::content
