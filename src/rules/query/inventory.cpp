#include "rules/query/inventory.hpp"

#include "rules/query/appearances.hpp"
#include <utility>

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
        return std::tuple{!is_lantern(item), !item.deadline, -(std::ssize(item.parts) + item.rank),
                          -item.fuel.count};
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

char free_letter(const Content& content, const Actor& actor, const Item& item) {
    const bool in_pouch = content[item.kind].goes_in_pouch();
    const char first = in_pouch ? '!' : 'a';
    const char last = in_pouch ? '`' : 'z';
    // A thing that is put down and picked up again keeps its letter if it can.
    if (item.letter >= first && item.letter <= last &&
        item_lettered(actor, item.letter) == nullptr) {
        return item.letter;
    }
    for (char letter = first; letter <= last; ++letter) {
        if (item_lettered(actor, letter) == nullptr) {
            return letter;
        }
    }
    return 0;
}

bool is_pack_full(const Actor& actor) {
    return std::cmp_greater_equal(
        std::ranges::count_if(actor.pack, view::is_pack_letter, &Item::letter), view::pack_slots);
}

bool has_room_for(const ReadContext& rules, const Actor& actor, const Item& item) {
    return free_letter(rules.content, actor, item) != 0 ||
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
    if (kind.part) {
        return Handling::fit;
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

bool can_be_doused(const Content& content, const Item& item) {
    return is_flame(content, item) &&
           !properties_of(content, item).optics().is(content::LanternTrait::steady);
}

bool is_burning_lamp(const content::TerrainDef& terrain) {
    return terrain.is(TerrainTrait::lamp) && terrain.light;
}

bool has_lit_item(const Content& content, std::span<const Item> items) {
    return std::ranges::any_of(items, [&](const Item& item) { return is_flame(content, item); });
}

} // namespace andon::rules
