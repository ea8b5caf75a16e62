#include "rules/story/shops.hpp"

#include "rules/core/totals.hpp"
#include "rules/mechanics/items/identification.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/story/prices.hpp"

#include <utility>

namespace andon::rules {

namespace {

/// Exactly as it is, spent or not, but out of anyone's hands and with its flame out.
Item for_sale(RuleContext& rules, Item item) {
    if (properties_of(rules.content, item).is_lit()) {
        item.fuel = fuel_left(rules, item);
    }
    item.id = rules.world().last_item.issue();
    item.count = 1;
    item.letter = 0;
    item.deadline.reset();
    return item;
}

void shelve(world::Shop& shop, const Item& item) {
    if (Item* same = find_where(shop.wares, [&](const Item& ware) {
            return ware.is_made_like(item) && ware.charges == item.charges &&
                   ware.fuel == item.fuel && ware.stored == item.stored;
        })) {
        same->count += item.count;
    } else if (item.count > 0) {
        shop.wares.push_back(item);
    }
}

} // namespace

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
                const int count = stock.count.roll(rules.rng);
                shelve(shelves, make_item(rules, stock.item, count, false, stock.make));
            }
        }
        // In the order of the data, their places would give the unknown ones away.
        std::ranges::stable_sort(shelves.wares, {}, [&](const Item& ware) {
            return std::pair{properties_of(rules.content, ware).price(),
                             apparent_item(rules, ware.kind)};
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
    Item bought = for_sale(rules, wares[index]);
    // What rots does not do so on a shelf.
    if (const content::ItemDef& kind = rules.content[bought.kind]; !kind.light && kind.lasts > 0) {
        bought.deadline = rules.now() + turns(kind.lasts);
    }
    const int price = asking_price(rules, bought);
    // What is sold out keeps its place, so that the same key does not go on to buy something else.
    --wares[index].count;
    rules.player.money -= price;
    rules.emit(fact::Traded{thing_of(rules.content, bought), price, true});
    give(rules, customer, bought);
}

void sell_one(RuleContext& rules, Actor& customer, content::ShopRef shop, char letter) {
    const Item sold = take(rules, customer, letter, 1);
    const int price = bid_for(rules, sold);
    add_to_total(rules.player.money, price);
    shelve(rules.story().shops.at(shop), for_sale(rules, sold));
    rules.emit(fact::Traded{thing_of(rules.content, sold), price, false});
}

} // namespace andon::rules
