// Prices, which follow the hero's honour.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Both are for one of a stack. A bid of nothing is no bid.
int asking_price(const ReadContext& rules, const Item& item);
int bid_for(const ReadContext& rules, const Item& item);

} // namespace andon::rules
