#include "rules/mechanics/items/inventory.hpp"

#include "content/gear/figures.hpp"
#include "rules/core/timers.hpp"
#include "rules/core/totals.hpp"
#include "rules/mechanics/items/finds.hpp"
#include "rules/mechanics/items/identification.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/inventory.hpp"

namespace andon::rules {

namespace {

Item* stack_for(const Content& content, std::vector<Item>& items, const Item& item) {
    return find_where(items, [&](const Item& each) { return stacks_with(content, each, item); });
}

std::vector<Item>* items_of(RuleContext& rules, world::Holder holder) {
    if (const auto* pos = std::get_if<Pos>(&holder)) {
        return find_in(rules.level().piles, *pos);
    }
    Actor* actor = rules.actor(std::get<ActorId>(holder));
    return actor != nullptr ? &actor->pack : nullptr;
}

Item make_exactly(RuleContext& rules, content::ItemRef kind, int count, bool lit,
                  const content::Make& make) {
    const content::ItemDef& def = rules.content[kind];
    Item item{rules.world().last_item.issue(), kind, count};
    item.charges = def.charges;
    item.rank = make.rank;
    item.name = make.called;
    for (const content::ItemRef part : make.parts) {
        item.parts = with_part(rules.content, item.parts, part);
    }
    for (const content::QualityRef quality : make.qualities) {
        item.qualities.push_back({quality, !rules.content[quality].hidden});
    }
    if (def.light && !lit) {
        item.fuel = turns(properties_of(rules.content, item).lasts());
    } else if (def.lasts > 0) {
        item.deadline = rules.now() + turns(properties_of(rules.content, item).lasts());
    }
    return item;
}

} // namespace

Pos position_of(RuleContext& rules, world::Holder holder) {
    const auto* pos = std::get_if<Pos>(&holder);
    return pos != nullptr ? *pos : rules.actor(std::get<ActorId>(holder))->pos;
}

Item make_item(RuleContext& rules, content::ItemRef kind, int count, bool lit,
               const content::Make& make) {
    if (rules.content[kind].stands_for.empty()) {
        return make_exactly(rules, kind, count, lit, make);
    }
    content::Stock find = draw_find(rules, rules.content[kind].stands_for);
    find.make += make;
    return make_exactly(rules, find.item, 1, false, find.make);
}

char give(RuleContext& rules, Actor& actor, Item item) {
    item.discarded = item.gift = false;
    if (rules.is_hero(actor) && properties_of(rules.content, item).goes_to_purse()) {
        add_to_total(rules.player.money,
                     std::int64_t{item.count} * properties_of(rules.content, item).price());
        return 0;
    }
    if (rules.is_hero(actor)) {
        glimpse(rules, item.kind);
    }
    if (Item* stack = stack_for(rules.content, actor.pack, item)) {
        stack->count += item.count;
        return stack->letter;
    }
    const char letter = free_letter(rules.content, actor, item);
    if (letter == 0) {
        if (rules.is_hero(actor)) {
            item.discarded = true;
            rules.emit(fact::PackOverflowed{thing_of(rules.content, item)});
        }
        put_down(rules, actor.pos, item);
        return 0;
    }
    item.letter = letter;
    item.owner = actor.id;
    actor.pack.insert(std::ranges::upper_bound(actor.pack, item.letter, {}, &Item::letter), item);
    schedule_expiry(rules, actor.id, item);
    rules.light().touch(actor.pos);
    return item.letter;
}

Item take(RuleContext& rules, Actor& actor, char letter, int count) {
    const auto stack = std::ranges::find(actor.pack, letter, &Item::letter);
    Item taken = *stack;
    taken.worn = false;
    taken.aim = actor.facing;
    if (count < stack->count) {
        stack->count -= count;
        taken.count = count;
        taken.id = rules.world().last_item.issue();
    } else {
        actor.pack.erase(stack);
    }
    if (!rules.is_hero(actor)) {
        taken.letter = 0;
    }
    rules.light().touch(actor.pos);
    return taken;
}

int use_up(RuleContext& rules, Actor& actor, content::ItemRef kind, int count) {
    int left = count;
    while (left > 0 && count_carried(actor, kind) > 0) {
        const Item* plainest = find_least(actor.pack, [&](const Item& item) {
            return std::tuple{item.kind != kind, item.rank,
                              item.parts.size() + item.qualities.size()};
        });
        const Item taken = take(rules, actor, plainest->letter, left);
        left -= taken.count;
        for (const content::ItemRef part : taken.parts) {
            give(rules, actor, make_item(rules, part, 1));
        }
    }
    return count - left;
}

void put_down(RuleContext& rules, Pos pos, Item item) {
    if (can_be_doused(rules.content, item) && rules.terrain(pos).is(TerrainTrait::water)) {
        item.fuel = fuel_left(rules, item);
        item.deadline.reset();
    }
    std::vector<Item>& pile = rules.level().piles[pos];
    if (Item* stack = stack_for(rules.content, pile, item)) {
        stack->count += item.count;
        return;
    }
    pile.push_back(item);
    schedule_expiry(rules, pos, item);
    rules.light().touch(pos);
}

Item lift(RuleContext& rules, Pos pos, std::size_t index) {
    std::vector<Item>& pile = rules.level().piles.at(pos);
    Item item = std::move(pile[index]);
    pile.erase(pile.begin() + static_cast<std::ptrdiff_t>(index));
    if (pile.empty()) {
        rules.level().piles.erase(pos);
    }
    rules.light().touch(pos);
    return item;
}

Item* find_item(RuleContext& rules, world::Holder holder, world::ItemId id) {
    std::vector<Item>* items = items_of(rules, holder);
    return items != nullptr ? find_where(*items, [&](const Item& item) { return item.id == id; })
                            : nullptr;
}

void set_fuel(RuleContext& rules, world::Holder holder, Item& item, Ticks fuel, bool lit) {
    item.deadline = lit ? std::optional{rules.now() + fuel} : std::nullopt;
    item.fuel = lit ? Ticks{} : fuel;
    schedule_expiry(rules, holder, item);
    rules.light().touch(position_of(rules, holder));
}

} // namespace andon::rules
