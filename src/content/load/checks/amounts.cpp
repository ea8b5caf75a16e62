#include "content/load/checks/amounts.hpp"

#include "base/overloaded.hpp"

#include <fmt/core.h>

#include <set>

namespace andon::content {

namespace {

/// Of monsters, or of items that do not stack: each is made and placed by itself.
constexpr int most_made_singly = 1000;
/// Ten times the most health, and small enough to be scaled by percentages in an int.
constexpr int largest_amount = 100'000;
/// A shop multiplies a price by up to 5,600 before it divides.
constexpr std::int64_t highest_price = 300'000;
/// The purse is an int, which holds some two hundred such piles.
constexpr std::int64_t richest_pile = 10'000'000;

bool goes_to_purse(const ItemDef& item) {
    return item.traits.has_any({ItemTrait::money, ItemTrait::loot});
}

void refuse_negative(const Dice& count, const Spot& spot) {
    if (count.least() < 0) {
        spot.at("count").fail(
            fmt::format(R"("count" can come to {}, and under "{}" it must not be less than 0)",
                        count.least(), spot.key));
    }
}

void refuse_crowd(const Dice& count, const Spot& spot, std::string_view of_what) {
    if (count.most() > most_made_singly) {
        spot.at("count").fail(fmt::format("\"count\" can come to {}, over the limit of {} {}",
                                          count.most(), most_made_singly, of_what));
    }
}

void check_band(const Band& band, const Spot& spot) {
    // A card takes less than none as none, and mods may rely on that.
    if (spot.owner.noun != CardDef::noun) {
        refuse_negative(band.count, spot);
    }
    refuse_crowd(band.count, spot, "monsters");
}

void check_worth(const Content& content, const Stock& stock, const Spot& spot) {
    std::int64_t price = content[stock.item].price;
    for (const QualityRef quality : stock.make.qualities) {
        price += content[quality].price;
    }
    if (price > highest_price) {
        spot.at("qualities")
            .fail(fmt::format(R"("qualities" bring the price of "{}" to {}, over the limit of {})",
                              content.key(stock.item), price, highest_price));
    }
    // What a pile leaves when its time runs out is just as many.
    std::set<ItemRef> seen;
    for (ItemRef item = stock.item; item && seen.insert(item).second; item = content[item].leaves) {
        const std::int64_t worth =
            (item == stock.item ? price : content[item].price) * stock.count.most();
        if (goes_to_purse(content[item]) && worth > richest_pile) {
            spot.at("count").fail(
                fmt::format(R"("count" can make a pile of "{}" worth {}, over the limit of {})",
                            content.key(item), worth, richest_pile));
        }
    }
}

void check_stock(const Content& content, const Stock& stock, const Spot& spot) {
    const ItemDef& item = content[stock.item];
    // What is carried or sold is one item with a count, whether it stacks or not.
    const bool is_laid_out =
        spot.owner.noun != CreatureDef::noun && spot.owner.noun != ShopDef::noun;
    // Less than none is none, but it would still be taken off the level's total of loot.
    if (is_laid_out && item.is(ItemTrait::loot)) {
        refuse_negative(stock.count, spot);
    }
    if (is_laid_out && !item.is(ItemTrait::stacks) && !goes_to_purse(item)) {
        refuse_crowd(stock.count, spot, "items that do not stack");
    }
    check_worth(content, stock, spot);
}

/// A shop adds a second entry for an item to its first, which could leave less than none.
void check_shelves(const Mentions& mentions) {
    std::set<std::pair<std::uint16_t, ItemRef>> shelved;
    for (const auto& [stock, spot] : mentions.stocks) {
        if (spot.owner.noun == ShopDef::noun &&
            !shelved.emplace(spot.owner.index, stock.item).second) {
            refuse_negative(stock.count, spot);
        }
    }
}

void check_act(const Content& content, const Act& act, const Spot& spot) {
    const auto check_gain = [&](const auto& gain) {
        if (gain.value < 0) {
            spot.at(gain.tag).fail(fmt::format("\"{}\" must not be less than 0", gain.tag));
        }
    };
    const Overloaded check{[&](const act::Earn& earn) { check_gain(earn); },
                           [&](const act::Experience& xp) { check_gain(xp); },
                           [&](const act::Give& give) {
                               check_worth(content, {give.item, Dice::exactly(give.count)}, spot);
                           },
                           [](const auto& /*other*/) {}};
    std::visit(check, act);
}

/// Counts have limits of their own, by what is counted.
void check_dice(const Dice& dice, const Spot& spot) {
    if (spot.key != "count" && dice.most() > largest_amount) {
        spot.fail(fmt::format("the {} can come to {}, over the limit of {}", spot.key, dice.most(),
                              largest_amount));
    }
}

} // namespace

void check_amounts(const Content& content, const Mentions& mentions) {
    for (const auto& [band, spot] : mentions.bands) {
        check_band(band, spot);
    }
    for (const auto& [stock, spot] : mentions.stocks) {
        check_stock(content, stock, spot);
    }
    check_shelves(mentions);
    for (const auto& [act, spot] : mentions.acts) {
        check_act(content, act, spot);
    }
    for (const auto& [dice, spot] : mentions.dice) {
        check_dice(dice, spot);
    }
}

} // namespace andon::content
