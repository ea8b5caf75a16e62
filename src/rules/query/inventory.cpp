#include "rules/query/inventory.hpp"

#include "rules/query/appearances.hpp"

namespace andon::rules {

const Item* item_lettered(const Actor& actor, char letter) {
    return find_where(actor.pack, [&](const Item& item) { return item.letter == letter; });
}

const Item* worn_in(const Content& content, const Actor& actor, content::Slot slot) {
    return find_where(actor.pack, [&](const Item& item) {
        return item.worn && properties_of(content, item).slot() == slot;
    });
}

const Item* lantern_of(const Content& content, const Actor& actor) {
    const auto is_lantern = [&](const Item& item) {
        return properties_of(content, item).is(ItemTrait::lantern);
    };
    const Item* best = find_least(actor.pack, [&](const Item& item) {
        return std::tuple{!is_lantern(item), !item.deadline, -item.fuel.count};
    });
    return best != nullptr && is_lantern(*best) ? best : nullptr;
}

int count_carried(const Actor& actor, content::ItemRef kind) {
    int count = 0;
    for (const Item& item : actor.pack) {
        if (item.kind == kind) {
            count += item.count;
        }
    }
    return count;
}

bool has_room_for(const ReadContext& rules, const Actor& actor, const Item& item) {
    return actor.pack.size() < pack_slots ||
           (rules.is_hero(actor) && properties_of(rules.content, item).goes_to_purse()) ||
           std::ranges::any_of(actor.pack, [&](const Item& each) {
               return stacks_with(rules.content, each, item);
           });
}

Ticks fuel_left(const ReadContext& rules, const Item& item) {
    return item.deadline ? *item.deadline - rules.now() : item.fuel;
}

bool stacks_with(const Content& content, const Item& a, const Item& b) {
    return a.is_made_like(b) && properties_of(content, a).is(ItemTrait::stacks) && !a.deadline &&
           !b.deadline && a.fuel == b.fuel;
}

int relics_carried(const Content& content, const Actor& actor) {
    int relics = 0;
    for (const Item& item : actor.pack) {
        if (properties_of(content, item).is(ItemTrait::relic)) {
            relics += item.count;
        }
    }
    return relics;
}

fact::Handling handling_of(const ReadContext& rules, const Item& item) {
    using fact::Handling;
    const content::ItemDef& kind = rules.content[apparent_item(rules, item.kind)];
    if (kind.slot == content::Slot::weapon) {
        return item.worn ? Handling::put_away : Handling::wield;
    }
    if (kind.slot) {
        return item.worn ? Handling::take_off : Handling::put_on;
    }
    if (kind.is(ItemTrait::lantern)) {
        return item.deadline ? Handling::shutter : Handling::open;
    }
    if (kind.light) {
        return item.deadline ? Handling::put_out : Handling::light;
    }
    const bool usable = !kind.use.empty() || kind.dialogue || kind.is(ItemTrait::appearance) ||
                        reacts_to(kind.reactions, content::Trigger::used);
    return usable ? Handling::apply : Handling::none;
}

bool is_flame(const Content& content, const Item& item) {
    return properties_of(content, item).is_lit() &&
           !properties_of(content, item).is(ItemTrait::fragile);
}

bool is_burning_lamp(const content::TerrainDef& terrain) {
    return terrain.is(TerrainTrait::lamp) && terrain.light;
}

bool has_lit_item(const Content& content, std::span<const Item> items) {
    return std::ranges::any_of(items, [&](const Item& item) { return is_flame(content, item); });
}

} // namespace andon::rules
