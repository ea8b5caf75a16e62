// Shops: stock that changes, and prices that follow the hero's honour.
#pragma once

#include "rules/turn.hpp"

namespace andon::rules {

/// Both are for one of a stack. A bid of nothing is no bid.
int asking_price(const ReadContext& rules, const Item& item);
int bid_for(const ReadContext& rules, const Item& item);

/// Within a talk. It restocks if that is due, and every price shown goes into the notebook.
void open_shop(RuleContext& rules, const Actor& customer, content::ShopRef shop);
void buy_one(RuleContext& rules, Actor& customer, content::ShopRef shop, int index);
void sell_one(RuleContext& rules, Actor& customer, content::ShopRef shop, char letter);

} // namespace andon::rules
