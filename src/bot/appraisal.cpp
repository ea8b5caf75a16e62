// What a bot thinks things are worth.
#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

using content::ItemTrait;

constexpr int indispensable = 10'000;

int merit_of_attack(const BotContext& context, content::ItemRef kind, const content::Make& make) {
    const content::ItemDef& weapon = context.content[kind];
    const content::Attack& attack = *weapon.attack;
    const int power = stats_of(context.content, kind, make).power;
    // Armour takes its share of each blow, however many there are.
    const int blow =
        7 * (attack.damage.least() + attack.damage.most() + 2 * power - 2) * attack.blows;
    const bool has_arts = std::ranges::any_of(context.queries.arts(), [&](const view::Art& art) {
        return !weapon.family.empty() && context.content[art.spell].weapon == weapon.family;
    });
    const int percent = 100 + (is_silver(context.content, kind, make) ? 35 : 0) +
                        (reach_of(context.content, kind, make) > 1 ? 15 : 0) + (has_arts ? 15 : 0) +
                        (attack.shape != content::AttackShape::single ? 10 : 0);
    const content::Reaction on_hit{.on = content::Trigger::strikes,
                                   .target = content::Target::other,
                                   .effects = attack.effects};
    return blow * percent / 100 + bot::merit_of(context, content::Reactions{on_hit}) -
           bot::merit_of({.power = power});
}

int merit_of_part(const BotContext& context, const content::Part& part) {
    return bot::merit_of(part.stats) - part.noise + bot::merit_of(context, part.reactions) +
           bot::merit_of(context, part.optics);
}

} // namespace

int merit_of(const BotContext& context, content::ItemRef kind, const content::Make& make,
             bool uncanny) {
    // Worth a trial.
    constexpr int unknown_quality = 12;
    const content::Content& content = context.content;
    const content::ItemDef& gear = content[kind];
    if (gear.part) {
        return merit_of_part(context, *gear.part);
    }
    int rules = merit_of(context, gear.reactions);
    for (const content::QualityRef quality : make.qualities) {
        // A power is lost for part of the time, as it gives no thought to demands.
        rules += merit_of(context, content[quality].reactions) *
                 (content[quality].wakes ? 70 : 100) / 100;
    }
    for (const content::ItemRef part : make.parts) {
        rules += merit_of(context, content[part].part->reactions);
    }
    int merit = merit_of(stats_of(content, kind, make)) - noise_of(content, kind, make) + rules +
                (uncanny ? unknown_quality : 0);
    if (gear.is(ItemTrait::lantern)) {
        merit += merit_of(context, optics_of(content, make));
    }
    return merit + (gear.attack ? merit_of_attack(context, kind, make) : 0);
}

int merit_of(const BotContext& context, const CarriedItem& item) {
    return merit_of(context, item.looks_like, item.make, item.uncanny);
}

const CarriedItem* to_be_replaced(const BotContext& context, content::Slot slot) {
    std::vector<const CarriedItem*> worn;
    for (const CarriedItem& item : context.hero.pack) {
        if (item.worn && context.kind_of(item).slot == slot) {
            worn.push_back(&item);
        }
    }
    if (std::ssize(worn) <
        (slot == content::Slot::belt ? context.content.tuning.magic.belt_slots : 1)) {
        return nullptr;
    }
    return *find_least(worn, [&](const CarriedItem* item) { return merit_of(context, *item); });
}

int gain_from(const BotContext& context, content::ItemRef kind, const content::Make& make,
              bool uncanny) {
    const content::ItemDef& gear = context.content[kind];
    const CarriedItem* lantern = context.known.lantern();
    if (gear.part && lantern != nullptr) {
        const content::ItemRef old =
            part_in(context.content, lantern->make.parts, gear.part->socket);
        return merit_of(context, kind, make) - (old ? merit_of(context, old, {}) : 0);
    }
    if (!gear.slot) {
        return 0;
    }
    const CarriedItem* old = to_be_replaced(context, *gear.slot);
    return merit_of(context, kind, make, uncanny) - (old != nullptr ? merit_of(context, *old) : 0);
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
    return kind.missile && kind.missile->launcher &&
                   pilot::carries(context.known, kind.missile->launcher)
               ? 10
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
    if (kind.is(ItemTrait::wick)) {
        return indispensable;
    }
    if (kind.slot || kind.part || kind.is(ItemTrait::lantern)) {
        return 0;
    }
    if (wanted_stock(context, kind) > 0 || launches) {
        return indispensable / 2;
    }
    return (item.ready_missile || !kind.use.empty() || kind.is(ItemTrait::appearance) ? 20 : 1) +
           kind.price * item.count / 4;
}

} // namespace andon::bot
