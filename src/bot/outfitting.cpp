// Making a build: gear, parts, wicks, and the gifts that have to be gone for.
#include "bot/concerns.hpp"

#include "base/hash.hpp"

namespace andon::bot {

namespace {

Decision wear_the_best(BotContext& context) {
    const CarriedItem* best = find_least(context.hero.pack, [&](const CarriedItem& item) {
        return item.worn ? 0 : -gain_from(context, item);
    });
    if (best == nullptr || best->worn || gain_from(context, *best) <= 0) {
        return std::nullopt;
    }
    const bool is_gadget = context.kind_of(*best).slot == content::Slot::belt;
    const CarriedItem* in_the_way =
        is_gadget ? to_be_replaced(context, content::Slot::belt) : nullptr;
    return context.if_possible(action::Use{{(in_the_way != nullptr ? in_the_way : best)->letter}});
}

struct Investment {
    action::Invest action;
    int gain = 0;
};

/// A power counts by the share of the way to it that this wick goes.
Investment weigh_wick(const BotContext& context, const CarriedItem& item) {
    content::Make make = item.make;
    ++make.rank;
    const int with_wick = merit_of(context, item.looks_like, make, item.uncanny);
    Investment best{{item.letter}, with_wick - merit_of(context, item)};
    if (power_of(context.content, item.make)) {
        return best;
    }
    std::optional<int> most;
    int index = 0;
    for (const content::QualityRef power : context.queries.powers_for(item.looks_like)) {
        content::Make woken = make;
        woken.qualities.push_back(power);
        if (const int gain = merit_of(context, item.looks_like, woken, item.uncanny) - with_wick;
            !most || gain > *most) {
            most = gain;
            best.action.power = index;
        }
        ++index;
    }
    best.gain +=
        most.value_or(0) / std::max(1, context.content.tuning.finds.wakes_at - item.make.rank);
    return best;
}

Decision spend_wick(BotContext& context) {
    std::optional<Investment> best;
    for (const CarriedItem& item : context.hero.pack) {
        if ((item.worn || &item == context.known.lantern()) &&
            context.if_possible(action::Invest{item.letter})) {
            const Investment each = weigh_wick(context, item);
            best = !best || each.gain > best->gain ? each : best;
        }
    }
    return best ? Decision{best->action} : std::nullopt;
}

/// Of all that bears on what to wear.
std::uint64_t hash_of_gear(const BotContext& context) {
    std::uint64_t hash = 0;
    for (const CarriedItem& item : context.hero.pack) {
        const content::ItemDef& kind = context.kind_of(item);
        if (kind.slot || kind.part || kind.is(content::ItemTrait::wick)) {
            hash = mix(mix(hash, hash_text(item.name)), item.worn ? 1U : 0U);
        }
    }
    return hash;
}

} // namespace

Decision outfit(BotContext& context) {
    const std::uint64_t hash = hash_of_gear(context);
    if (hash == context.memory.settled_pack) {
        return std::nullopt;
    }
    Decision change = first_decision(context, wear_the_best, spend_wick);
    if (!change) {
        context.memory.settled_pack = hash;
    }
    return change;
}

Decision take_gift(BotContext& context) {
    constexpr int least_gain = 4;
    constexpr int most_tries = 150;
    LevelState& here = context.memory.here;
    for (const auto& [pos, pile] : context.known.memory->piles) {
        if (std::ranges::none_of(pile, &view::RememberedItem::gift) ||
            here.gifts_declined.contains(pos)) {
            continue;
        }
        const auto gain = [&](const view::RememberedItem& item) {
            return item.gift ? gain_from(context, item) : 0;
        };
        const view::RememberedItem* best =
            find_least(pile, [&](const auto& item) { return -gain(item); });
        Decision step;
        if (gain(*best) >= least_gain && ++here.tries_for_gift[pos] <= most_tries) {
            step = pos == context.hero.pos
                       ? context.if_possible(action::PickUp{static_cast<int>(best - pile.data())})
                       : go_to(context, pos);
        }
        if (step) {
            return step;
        }
        here.gifts_declined.insert(pos);
    }
    return std::nullopt;
}

} // namespace andon::bot
