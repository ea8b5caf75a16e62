#include "rules/belongings.hpp"

#include "base/text.hpp"
#include "rules/effects/effects.hpp"
#include "rules/flames.hpp"
#include "rules/guises.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"

namespace andon::rules {

namespace {

bool stacks_with(const Content& content, const Item& a, const Item& b) {
    return a.kind == b.kind && content[a.kind].is(ItemTrait::stacks) && !a.deadline &&
           !b.deadline && a.fuel == b.fuel;
}

Item* stack_for(const Content& content, std::vector<Item>& items, const Item& item) {
    return find_where(items, [&](const Item& each) { return stacks_with(content, each, item); });
}

std::vector<Item>* items_of(RuleContext& rules, world::Holder holder) {
    if (const auto* pos = std::get_if<Pos>(&holder)) {
        return find_in(rules.level().piles, *pos);
    }
    Actor* actor = rules.level().actors.find(std::get<ActorId>(holder));
    return actor != nullptr ? &actor->pack : nullptr;
}

Pos position_of(RuleContext& rules, world::Holder holder) {
    const auto* pos = std::get_if<Pos>(&holder);
    return pos != nullptr ? *pos : rules.level().actors.find(std::get<ActorId>(holder))->pos;
}

void announce_expiry(RuleContext& rules, world::Holder holder, const Item& item) {
    const content::ItemDef& kind = rules.content[item.kind];
    const char* const fate = !kind.goes_off.empty()        ? " goes off!"
                             : kind.is(ItemTrait::fragile) ? " is gone."
                             : !kind.light                 ? " rots away."
                             : kind.is(ItemTrait::lantern) ? " runs out of oil."
                                                           : " burns out.";
    if (holder == world::Holder{rules.player.actor}) {
        tell(rules, "Your " + kind.look.name + fate, kind.light ? Tone::warning : Tone::plain);
    } else if (hero_sees(rules, position_of(rules, holder))) {
        tell(rules, the_item(rules, item) + fate);
    }
}

} // namespace

Item make_item(RuleContext& rules, content::ItemRef kind, int count, bool lit) {
    const content::ItemDef& def = rules.content[kind];
    Item item{rules.world().last_item.issue(), kind, count};
    item.charges = def.charges;
    if (def.light && !lit) {
        item.fuel = turns(def.lasts);
    } else if (def.lasts > 0) {
        item.deadline = rules.now() + turns(def.lasts);
    }
    return item;
}

const Item* item_lettered(const Actor& actor, char letter) {
    return find_where(actor.pack, [&](const Item& item) { return item.letter == letter; });
}

const Item* worn_in(const Content& content, const Actor& actor, content::Slot slot) {
    return find_where(
        actor.pack, [&](const Item& item) { return item.worn && content[item.kind].slot == slot; });
}

const Item* lantern_of(const Content& content, const Actor& actor) {
    const auto is_lantern = [&](const Item& item) {
        return content[item.kind].is(ItemTrait::lantern);
    };
    const Item* best = find_least(actor.pack, [&](const Item& item) {
        return std::tuple{!is_lantern(item), !item.deadline, -item.fuel.count};
    });
    return best != nullptr && is_lantern(*best) ? best : nullptr;
}

int count_carried(const Actor& actor, content::ItemRef kind) {
    int count = 0;
    for (const Item& item : actor.pack) {
        count += item.kind == kind ? item.count : 0;
    }
    return count;
}

bool goes_to_purse(const content::ItemDef& kind) {
    return kind.traits.has_any({ItemTrait::money, ItemTrait::loot});
}

bool has_room_for(const ReadContext& rules, const Actor& actor, const Item& item) {
    return actor.pack.size() < pack_slots ||
           (rules.is_hero(actor) && goes_to_purse(rules.content[item.kind])) ||
           std::ranges::any_of(actor.pack, [&](const Item& each) {
               return stacks_with(rules.content, each, item);
           });
}

char give(RuleContext& rules, Actor& actor, Item item) {
    item.discarded = false;
    if (rules.is_hero(actor) && goes_to_purse(rules.content[item.kind])) {
        rules.player.money += item.count * rules.content[item.kind].price;
        return 0;
    }
    if (rules.is_hero(actor)) {
        glimpse(rules, item.kind);
    }
    if (Item* stack = stack_for(rules.content, actor.pack, item)) {
        stack->count += item.count;
        return stack->letter;
    }
    if (actor.pack.size() >= pack_slots) {
        if (rules.is_hero(actor)) {
            item.discarded = true;
            tell(rules, "Your pack is full, so " + the_item(rules, item) + " lies at your feet.",
                 Tone::warning);
        }
        put_down(rules, actor.pos, item);
        return 0;
    }
    // A thing that is put down and picked up again keeps its letter if it can.
    if (item.letter == 0 || item_lettered(actor, item.letter) != nullptr) {
        for (item.letter = 'a'; item_lettered(actor, item.letter) != nullptr; ++item.letter) {
        }
    }
    actor.pack.insert(std::ranges::upper_bound(actor.pack, item.letter, {}, &Item::letter), item);
    schedule_expiry(rules, actor.id, item);
    rules.light().touch(actor.pos);
    return item.letter;
}

Item take(RuleContext& rules, Actor& actor, char letter, int count) {
    const auto stack = std::ranges::find(actor.pack, letter, &Item::letter);
    Item taken = *stack;
    taken.worn = false;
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
    const auto is_it = [&](const Item& item) { return item.kind == kind; };
    while (const Item* item = left > 0 ? find_where(actor.pack, is_it) : nullptr) {
        left -= take(rules, actor, item->letter, left).count;
    }
    return count - left;
}

void put_down(RuleContext& rules, Pos pos, Item item) {
    if (is_flame(rules.content, item) && rules.terrain(pos).is(TerrainTrait::water)) {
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
    const Item item = pile[index];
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

void schedule_expiry(RuleContext& rules, world::Holder holder, const Item& item) {
    if (item.deadline) {
        const auto* carrier = std::get_if<ActorId>(&holder);
        rules.schedule(carrier != nullptr ? rules.queue_for(*carrier) : rules.level().queue,
                       *item.deadline, world::event::ItemExpires{item.id, holder});
    }
}

void expire(RuleContext& rules, const world::event::ItemExpires& event) {
    Item* item = find_item(rules, event.holder, event.item);
    if (item == nullptr || item->deadline != rules.now()) {
        return;
    }
    announce_expiry(rules, event.holder, *item);
    const content::ItemDef& kind = rules.content[item->kind];
    if (kind.is(ItemTrait::lantern)) {
        set_fuel(rules, event.holder, *item, {}, false);
        return;
    }
    const Pos pos = position_of(rules, event.holder);
    const auto* carrier = std::get_if<ActorId>(&event.holder);
    Actor* actor = carrier != nullptr ? rules.level().actors.find(*carrier) : nullptr;
    const Item gone =
        actor != nullptr
            ? take(rules, *actor, item->letter, item->count)
            : lift(rules, pos, static_cast<std::size_t>(item - rules.pile(pos).data()));
    // What the hero lit is the hero's doing, wherever it has got to.
    const Cause cause{gone.letter != 0 && (actor == nullptr || rules.is_hero(*actor))
                          ? rules.player.actor
                          : ActorId{},
                      "blown up by " + with_article(kind.look.name)};
    queue_effects_at(rules, kind.goes_off, pos, cause);
    if (kind.leaves && actor != nullptr) {
        give(rules, *actor, make_item(rules, kind.leaves, gone.count));
    } else if (kind.leaves) {
        put_down(rules, pos, make_item(rules, kind.leaves, gone.count));
    }
}

Ticks fuel_left(const ReadContext& rules, const Item& item) {
    return item.deadline ? *item.deadline - rules.now() : item.fuel;
}

void set_fuel(RuleContext& rules, world::Holder holder, Item& item, Ticks fuel, bool lit) {
    item.deadline = lit ? std::optional{rules.now() + fuel} : std::nullopt;
    item.fuel = lit ? Ticks{} : fuel;
    schedule_expiry(rules, holder, item);
    rules.light().touch(position_of(rules, holder));
}

} // namespace andon::rules
