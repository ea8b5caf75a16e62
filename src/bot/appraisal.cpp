// What a bot thinks things are worth.
#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

using content::ItemTrait;

constexpr int indispensable = 10'000;

bool carries(const BotContext& context, content::ItemRef kind) {
    return std::ranges::count(context.hero.pack, kind, &CarriedItem::looks_like) > 0;
}

} // namespace

int merit_of(const content::Stats& stats) {
    using content::State;
    const bool crippling =
        stats.states.has_any({State::blind, State::held, State::afraid, State::stunned});
    return stats.accuracy + stats.evasion + 9 * stats.armour + 14 * stats.power + stats.ki +
           stats.focus / 3 + 2 * stats.dark_sight +
           (stats.states.has(State::silver_touch) ? 20 : 0) - (crippling ? 100 : 0);
}

int merit_of(const BotContext& context, const content::ItemDef& gear, const content::Stats& stats) {
    int merit = merit_of(stats) - gear.noise + (gear.slot == content::Slot::belt ? 5 : 0);
    if (const auto& attack = gear.attack) {
        // Armour takes its share of each blow, however many there are.
        const int blow = 7 * (attack->damage.least() + attack->damage.most() - 2) * attack->blows;
        const bool has_arts =
            std::ranges::any_of(context.queries.arts(), [&](const view::Art& art) {
                return !gear.family.empty() && context.content[art.spell].weapon == gear.family;
            });
        int percent = 100;
        if (gear.is(ItemTrait::silver)) {
            percent += 35;
        }
        if (attack->reach > 1) {
            percent += 15;
        }
        if (has_arts) {
            percent += 15;
        }
        merit += blow * percent / 100;
    }
    return merit;
}

bool is_an_improvement(const BotContext& context, const content::ItemDef& gear,
                       const content::Stats& stats) {
    int worn = 0;
    int least = 0;
    for (const CarriedItem& item : context.hero.pack) {
        if (item.worn && context.kind_of(item).slot == gear.slot) {
            ++worn;
            least = merit_of(context, context.kind_of(item), item.stats);
        }
    }
    if (gear.slot == content::Slot::belt) {
        return worn < context.content.tuning.magic.belt_slots && merit_of(context, gear, stats) > 0;
    }
    return gear.slot && merit_of(context, gear, stats) > least;
}

int wanted_stock(const BotContext& context, const content::ItemDef& kind) {
    if (heals(context.profile(kind.use))) {
        return 8;
    }
    if (refuels(context.profile(kind.use))) {
        return context.memory.style == PlayStyle::always_dark ? 0 : 8;
    }
    if (escapes(context.profile(kind.use))) {
        return 2;
    }
    if (kind.is(ItemTrait::lantern)) {
        return context.known.lantern() == nullptr ? 1 : 0;
    }
    return kind.missile && kind.missile->launcher && carries(context, kind.missile->launcher) ? 10
                                                                                              : 0;
}

int worth_of(const BotContext& context, const CarriedItem& item) {
    const content::ItemDef& kind = context.kind_of(item);
    const view::Objective* objective = context.known.objective();
    const bool launches = std::ranges::any_of(context.hero.pack, [&](const CarriedItem& other) {
        return context.kind_of(other).missile &&
               context.kind_of(other).missile->launcher == item.looks_like;
    });
    if (item.worn || item.lit || &item == context.known.lantern() || kind.is(ItemTrait::relic) ||
        seeks(context.profile(kind.use)) ||
        (objective != nullptr && objective->item == item.looks_like)) {
        return indispensable;
    }
    if (kind.slot || kind.is(ItemTrait::lantern)) {
        return 0;
    }
    if (wanted_stock(context, kind) > 0 || launches) {
        return indispensable / 2;
    }
    return (item.ready_missile || !kind.use.empty() || kind.is(ItemTrait::appearance) ? 20 : 1) +
           kind.price * item.count / 4;
}

} // namespace andon::bot
