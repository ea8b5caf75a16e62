// Where true facts become what the hero perceives of them.
#pragma once

#include "rules/core/context.hpp"

namespace andon::game {

/// With what the hero cannot know blanked or disguised. Nothing if it goes unnoticed.
std::optional<view::Fact> as_perceived(rules::RuleContext& context, const view::Fact& fact);
view::Who as_perceived(const rules::ReadContext& context, const view::Who& who);

/// With the kind and place of every creature in it filled in. Nothing that faces the player may
/// call it.
view::Fact in_full(const rules::ReadContext& context, const view::Fact& fact);

} // namespace andon::game
