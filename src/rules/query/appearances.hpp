// What the hero takes things and creatures to be.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// The appearance, or the kind itself if it has none or is known.
content::ItemRef apparent_item(const ReadContext& rules, content::ItemRef kind);

/// As it truly is, for a fact.
view::Thing thing_of(const Content& content, const Item& item);
view::Thing as_known(const ReadContext& rules, view::Thing thing);

/// What the hero takes a creature to be.
content::CreatureRef apparent_kind(const ReadContext& rules, const Actor& actor);

} // namespace andon::rules
