// Medicines and charms look different in each game, until the hero finds out what they are.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

/// Gives each kind that lacks one a guise, from a stream of the seed's own.
void deal_guises(const Content& content, world::World& world);

/// The guise, or the kind itself if it has none or is known.
content::ItemRef apparent_item(const Setting& setting, content::ItemRef kind);

/// Each of these notes a clue, and draws whatever follows from it.
void glimpse(Turn& turn, content::ItemRef kind);
void note_price(Turn& turn, content::ItemRef kind);
void note_use(Turn& turn, content::ItemRef kind);
void identify(Turn& turn, content::ItemRef kind);

} // namespace andon::rules
