// Who can go where, and what can be reached from there.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Near enough, with no corner or wall between. A long weapon reaches past whoever stands there.
bool can_reach(const ReadContext& rules, Pos from, Pos to, int reach);

bool can_stand_on(const content::CreatureDef& kind, const content::TerrainDef& terrain);

/// The nearest cell to this one, by walking, that is vacant and safe to stand on.
std::optional<Pos> vacancy_near(const ReadContext& rules, Pos pos);

} // namespace andon::rules
