// Who can go where.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

bool can_stand_on(const content::CreatureDef& kind, const content::TerrainDef& terrain);

/// The nearest cell to this one, by walking, that is vacant and safe to stand on.
std::optional<Pos> vacancy_near(const ReadContext& rules, Pos pos);

} // namespace andon::rules
