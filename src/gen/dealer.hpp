// Furnishes a draft from the decks. Unlike terrain, this depends on what was dealt before.
#pragma once

#include "gen/draft.hpp"
#include "world/world.hpp"

namespace andon::gen {

struct Circumstances {
    content::Hours hours = content::Hours::day;
    int relics = 0;
    world::RunPlan plan;
};

struct Deal {
    LevelKey key;
    Circumstances circumstances;
    bool with_budget = true; ///< Without, only what the draft itself asks for is dealt.
};

void furnish(const Content& content, const Deal& deal, world::CardTally& tally, Rng& rng,
             Draft& draft);

} // namespace andon::gen
