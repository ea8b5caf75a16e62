#include "rules/story/shops.hpp"

#include "rules/belongings.hpp"
#include "rules/guises.hpp"
#include "rules/narration.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

/// A percentage in the hero's favour.
int goodwill(const Setting& setting) {
    const content::HonourTuning& honour = setting.tuning.honour;
    return std::clamp(setting.world().player.standing.honour - honour.start, -honour.price_swing,
                      honour.price_swing);
}

void shelve(Turn& turn, world::Shop& shop, content::ItemRef kind, int count) {
    if (Item* same = find_where(shop.wares, [&](const Item& ware) { return ware.kind == kind; })) {
        same->count += count;
    } else if (count > 0) {
        shop.wares.push_back(make_item(turn, kind, count));
    }
}

} // namespace

int asking_price(const Setting& setting, const Item& item) {
    return std::max(1, setting.content[item.kind].price * (100 - goodwill(setting)) / 100);
}

int bid_for(const Setting& setting, const Item& item) {
    const content::ItemDef& kind = setting.content[item.kind];
    if (item.worn || item.deadline || kind.is(ItemTrait::relic)) {
        return 0;
    }
    return kind.price * setting.tuning.honour.selling_percent * (100 + goodwill(setting)) / 10'000;
}

void open_shop(Turn& turn, const Actor& customer, content::ShopRef shop) {
    if (!turn.story().talk) {
        return;
    }
    turn.story().talk->shop = shop;
    world::Shop& shelves = turn.story().shops[shop];
    if (turn.now() >= shelves.restocks) {
        shelves = {{}, turn.now() + turns(turn.content[shop].restock_turns)};
        for (const content::Stock& stock : turn.content[shop].stock) {
            if (turn.rng.percent(stock.chance)) {
                shelve(turn, shelves, stock.item, stock.count.roll(turn.rng));
            }
        }
        // In the order of the data, their places would give the unknown ones away.
        std::ranges::stable_sort(shelves.wares, {}, [&](const Item& ware) {
            return std::pair{turn.content[ware.kind].price, apparent_item(turn, ware.kind)};
        });
    }
    for (const auto* items : {&std::as_const(shelves.wares), &customer.pack}) {
        for (const Item& item : *items) {
            note_price(turn, item.kind);
        }
    }
}

void buy_one(Turn& turn, Actor& customer, content::ShopRef shop, int index) {
    std::vector<Item>& wares = turn.story().shops.at(shop).wares;
    const Item bought = make_item(turn, wares[index].kind, 1);
    const int price = asking_price(turn, bought);
    // What is sold out keeps its place, so that the same key does not go on to buy something else.
    --wares[index].count;
    turn.player.money -= price;
    give(turn, customer, bought);
    report(turn, customer, fmt::format("buy {} for {} mon.", an_item(turn, bought), price));
}

void sell_one(Turn& turn, Actor& customer, content::ShopRef shop, char letter) {
    const Item sold = take(turn, customer, letter, 1);
    const int price = bid_for(turn, sold);
    turn.player.money += price;
    shelve(turn, turn.story().shops.at(shop), sold.kind, 1);
    report(turn, customer, fmt::format("sell {} for {} mon.", an_item(turn, sold), price));
}

} // namespace andon::rules
