// Shops: stock that changes, and prices that follow the hero's honour.
#pragma once

#include "rules/core/context.hpp"

namespace andon::rules {

/// Within a talk. It restocks if that is due, and every price shown goes into the notebook.
void open_shop(RuleContext& rules, const Actor& customer, content::ShopRef shop);
void buy_one(RuleContext& rules, Actor& customer, content::ShopRef shop, int index);
void sell_one(RuleContext& rules, Actor& customer, content::ShopRef shop, char letter);

} // namespace andon::rules
