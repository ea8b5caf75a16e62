// A great tale follows the hero through the next few levels, until it is laid to rest or left
// alone.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// If too many walk, the oldest is left alone.
void begin_haunting(RuleContext& rules, content::TaleRef tale);
/// Brings each that walks to a level that the hero has just entered for the first time.
void lead_tales_on(RuleContext& rules);
/// After each turn of the hero's.
void try_remedies(RuleContext& rules, std::optional<content::Doing> doing);

} // namespace andon::rules
