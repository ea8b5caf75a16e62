// Where the tales stand.
#pragma once

#include "rules/query/story/campaign.hpp"

namespace andon::rules {

/// Null unless it is a great tale, and walks.
const world::Haunting* haunting_of(const ReadContext& rules, content::TaleRef tale);
bool is_on_offer(const ReadContext& rules, content::TaleRef tale);
/// A great tale that was left alone has failed: it is past laying to rest.
std::optional<content::Result> result_of(const ReadContext& rules, content::TaleRef tale);

/// Those whose rules hold on the present level, at this hour.
std::vector<content::TaleRef> tales_here(const ReadContext& rules);
/// The great tales that were left alone.
std::vector<content::TaleRef> tales_lent(const ReadContext& rules);

} // namespace andon::rules
