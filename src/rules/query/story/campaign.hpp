// What the run's campaign and terms make of the usual figures.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Null in a scenario, and in content that has no campaigns.
const content::CampaignDef* campaign_of(const ReadContext& rules);
/// Null in a campaign whose tales haunt fixed places.
const content::Omens* omens_of(const ReadContext& rules);
int lantern_turns(const ReadContext& rules);
int most_lanterns(const ReadContext& rules);
view::LevelKey last_hall(const ReadContext& rules);

int tally_of(const ReadContext& rules, content::Tally tally);

} // namespace andon::rules
