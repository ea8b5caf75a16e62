// The question that is put before the hero uses something up for little or nothing.
#pragma once

#include "rules/actions/actions.hpp"

namespace andon::rules {

/// Before these are applied to the hero.
Objection confirm_if_needless(const ReadContext& rules, const content::Effects& effects);
/// Before something that is aimed at a creature, and would reach only these cells.
Objection confirm_if_short(const ReadContext& rules, Pos target, std::span<const Pos> reached);

} // namespace andon::rules
