// Medicines and charms look different in each game, until the hero finds out what they are.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Gives each kind that lacks one an appearance, from a stream of the seed's own.
void deal_appearances(const Content& content, world::World& world);

/// Each of these notes a clue, and draws whatever follows from it.
void glimpse(RuleContext& rules, content::ItemRef kind);
void note_price(RuleContext& rules, content::ItemRef kind);
void note_use(RuleContext& rules, content::ItemRef kind);
void identify(RuleContext& rules, content::ItemRef kind);

/// Nothing, unless the item has it and it was not known.
void learn_quality(RuleContext& rules, Item& item, content::QualityRef learnt);
/// It would have shown itself, and did not. The last that is left is then known.
void rule_out(RuleContext& rules, Item& item, content::QualityRef quality);

} // namespace andon::rules
