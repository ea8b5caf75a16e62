#include "rules/story/shops.hpp"

#include "rules/belongings.hpp"
#include "rules/guises.hpp"
#include "rules/narration.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

/// A percentage in the hero's favour.
int goodwill(const ReadContext& rules) {
    const content::HonourTuning& honour = rules.tuning.honour;
    return std::clamp(rules.world().player.standing.honour - honour.start, -honour.price_swing,
                      honour.price_swing);
}

void shelve(RuleContext& rules, world::Shop& shop, content::ItemRef kind, int count) {
    if (Item* same = find_where(shop.wares, [&](const Item& ware) { return ware.kind == kind; })) {
        same->count += count;
    } else if (count > 0) {
        shop.wares.push_back(make_item(rules, kind, count));
    }
}

} // namespace

int asking_price(const ReadContext& rules, const Item& item) {
    return std::max(1, rules.content[item.kind].price * (100 - goodwill(rules)) / 100);
}

int bid_for(const ReadContext& rules, const Item& item) {
    const content::ItemDef& kind = rules.content[item.kind];
    if (item.worn || item.deadline || kind.is(ItemTrait::relic)) {
        return 0;
    }
    return kind.price * rules.tuning.honour.selling_percent * (100 + goodwill(rules)) / 10'000;
}

void open_shop(RuleContext& rules, const Actor& customer, content::ShopRef shop) {
    if (!rules.story().talk) {
        return;
    }
    rules.story().talk->shop = shop;
    world::Shop& shelves = rules.story().shops[shop];
    if (rules.now() >= shelves.restocks) {
        shelves = {{}, rules.now() + turns(rules.content[shop].restock_turns)};
        for (const content::Stock& stock : rules.content[shop].stock) {
            if (rules.rng.percent(stock.chance)) {
                shelve(rules, shelves, stock.item, stock.count.roll(rules.rng));
            }
        }
        // In the order of the data, their places would give the unknown ones away.
        std::ranges::stable_sort(shelves.wares, {}, [&](const Item& ware) {
            return std::pair{rules.content[ware.kind].price, apparent_item(rules, ware.kind)};
        });
    }
    for (const auto* items : {&std::as_const(shelves.wares), &customer.pack}) {
        for (const Item& item : *items) {
            note_price(rules, item.kind);
        }
    }
}

void buy_one(RuleContext& rules, Actor& customer, content::ShopRef shop, int index) {
    std::vector<Item>& wares = rules.story().shops.at(shop).wares;
    const Item bought = make_item(rules, wares[index].kind, 1);
    const int price = asking_price(rules, bought);
    // What is sold out keeps its place, so that the same key does not go on to buy something else.
    --wares[index].count;
    rules.player.money -= price;
    give(rules, customer, bought);
    report(rules, customer, fmt::format("buy {} for {} mon.", an_item(rules, bought), price));
}

void sell_one(RuleContext& rules, Actor& customer, content::ShopRef shop, char letter) {
    const Item sold = take(rules, customer, letter, 1);
    const int price = bid_for(rules, sold);
    rules.player.money += price;
    shelve(rules, rules.story().shops.at(shop), sold.kind, 1);
    report(rules, customer, fmt::format("sell {} for {} mon.", an_item(rules, sold), price));
}

} // namespace andon::rules
