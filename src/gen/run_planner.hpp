// Draws a run's plan from its campaign.
#pragma once

#include "world/run_plan.hpp"

namespace andon::gen {

/// With no campaign, the plan is empty.
world::RunPlan draw_plan(const content::Content& content, content::CampaignRef campaign,
                         std::uint64_t seed);
world::RunPlan draw_plan(const content::Content& content, const view::TermsInForce& terms,
                         std::uint64_t seed);

} // namespace andon::gen
