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

std::vector<Item>* items_of(Turn& turn, world::Holder holder) {
    if (const auto* pos = std::get_if<Pos>(&holder)) {
        return find_in(turn.level().piles, *pos);
    }
    Actor* actor = turn.level().actors.find(std::get<ActorId>(holder));
    return actor != nullptr ? &actor->pack : nullptr;
}

Pos position_of(Turn& turn, world::Holder holder) {
    const auto* pos = std::get_if<Pos>(&holder);
    return pos != nullptr ? *pos : turn.level().actors.find(std::get<ActorId>(holder))->pos;
}

void announce_expiry(Turn& turn, world::Holder holder, const Item& item) {
    const content::ItemDef& kind = turn.content[item.kind];
    const char* const fate = !kind.goes_off.empty()        ? " goes off!"
                             : kind.is(ItemTrait::fragile) ? " is gone."
                             : !kind.light                 ? " rots away."
                             : kind.is(ItemTrait::lantern) ? " runs out of oil."
                                                           : " burns out.";
    if (holder == world::Holder{turn.player.actor}) {
        tell(turn, "Your " + kind.look.name + fate, kind.light ? Tone::warning : Tone::plain);
    } else if (hero_sees(turn, position_of(turn, holder))) {
        tell(turn, the_item(turn, item) + fate);
    }
}

} // namespace

Item make_item(Turn& turn, content::ItemRef kind, int count, bool lit) {
    const content::ItemDef& def = turn.content[kind];
    Item item{turn.world().last_item.issue(), kind, count};
    item.charges = def.charges;
    if (def.light && !lit) {
        item.fuel = turns(def.lasts);
    } else if (def.lasts > 0) {
        item.deadline = turn.now() + turns(def.lasts);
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

bool has_room_for(const Setting& setting, const Actor& actor, const Item& item) {
    return actor.pack.size() < pack_slots ||
           (setting.is_hero(actor) && goes_to_purse(setting.content[item.kind])) ||
           std::ranges::any_of(actor.pack, [&](const Item& each) {
               return stacks_with(setting.content, each, item);
           });
}

char give(Turn& turn, Actor& actor, Item item) {
    item.discarded = false;
    if (turn.is_hero(actor) && goes_to_purse(turn.content[item.kind])) {
        turn.player.money += item.count * turn.content[item.kind].price;
        return 0;
    }
    if (turn.is_hero(actor)) {
        glimpse(turn, item.kind);
    }
    if (Item* stack = stack_for(turn.content, actor.pack, item)) {
        stack->count += item.count;
        return stack->letter;
    }
    if (actor.pack.size() >= pack_slots) {
        if (turn.is_hero(actor)) {
            item.discarded = true;
            tell(turn, "Your pack is full, so " + the_item(turn, item) + " lies at your feet.",
                 Tone::warning);
        }
        put_down(turn, actor.pos, item);
        return 0;
    }
    // A thing that is put down and picked up again keeps its letter if it can.
    if (item.letter == 0 || item_lettered(actor, item.letter) != nullptr) {
        for (item.letter = 'a'; item_lettered(actor, item.letter) != nullptr; ++item.letter) {
        }
    }
    actor.pack.insert(std::ranges::upper_bound(actor.pack, item.letter, {}, &Item::letter), item);
    schedule_expiry(turn, actor.id, item);
    turn.light().touch(actor.pos);
    return item.letter;
}

Item take(Turn& turn, Actor& actor, char letter, int count) {
    const auto stack = std::ranges::find(actor.pack, letter, &Item::letter);
    Item taken = *stack;
    taken.worn = false;
    if (count < stack->count) {
        stack->count -= count;
        taken.count = count;
        taken.id = turn.world().last_item.issue();
    } else {
        actor.pack.erase(stack);
    }
    if (!turn.is_hero(actor)) {
        taken.letter = 0;
    }
    turn.light().touch(actor.pos);
    return taken;
}

int use_up(Turn& turn, Actor& actor, content::ItemRef kind, int count) {
    int left = count;
    const auto is_it = [&](const Item& item) { return item.kind == kind; };
    while (const Item* item = left > 0 ? find_where(actor.pack, is_it) : nullptr) {
        left -= take(turn, actor, item->letter, left).count;
    }
    return count - left;
}

void put_down(Turn& turn, Pos pos, Item item) {
    if (is_flame(turn.content, item) && turn.terrain(pos).is(TerrainTrait::water)) {
        item.fuel = fuel_left(turn, item);
        item.deadline.reset();
    }
    std::vector<Item>& pile = turn.level().piles[pos];
    if (Item* stack = stack_for(turn.content, pile, item)) {
        stack->count += item.count;
        return;
    }
    pile.push_back(item);
    schedule_expiry(turn, pos, item);
    turn.light().touch(pos);
}

Item lift(Turn& turn, Pos pos, std::size_t index) {
    std::vector<Item>& pile = turn.level().piles.at(pos);
    const Item item = pile[index];
    pile.erase(pile.begin() + static_cast<std::ptrdiff_t>(index));
    if (pile.empty()) {
        turn.level().piles.erase(pos);
    }
    turn.light().touch(pos);
    return item;
}

Item* find_item(Turn& turn, world::Holder holder, world::ItemId id) {
    std::vector<Item>* items = items_of(turn, holder);
    return items != nullptr ? find_where(*items, [&](const Item& item) { return item.id == id; })
                            : nullptr;
}

void schedule_expiry(Turn& turn, world::Holder holder, const Item& item) {
    if (item.deadline) {
        const auto* carrier = std::get_if<ActorId>(&holder);
        turn.schedule(carrier != nullptr ? turn.queue_for(*carrier) : turn.level().queue,
                      *item.deadline, world::event::ItemExpires{item.id, holder});
    }
}

void expire(Turn& turn, const world::event::ItemExpires& event) {
    Item* item = find_item(turn, event.holder, event.item);
    if (item == nullptr || item->deadline != turn.now()) {
        return;
    }
    announce_expiry(turn, event.holder, *item);
    const content::ItemDef& kind = turn.content[item->kind];
    if (kind.is(ItemTrait::lantern)) {
        set_fuel(turn, event.holder, *item, {}, false);
        return;
    }
    const Pos pos = position_of(turn, event.holder);
    const auto* carrier = std::get_if<ActorId>(&event.holder);
    Actor* actor = carrier != nullptr ? turn.level().actors.find(*carrier) : nullptr;
    const Item gone = actor != nullptr
                          ? take(turn, *actor, item->letter, item->count)
                          : lift(turn, pos, static_cast<std::size_t>(item - turn.pile(pos).data()));
    // What the hero lit is the hero's doing, wherever it has got to.
    const Cause cause{gone.letter != 0 && (actor == nullptr || turn.is_hero(*actor))
                          ? turn.player.actor
                          : ActorId{},
                      "blown up by " + with_article(kind.look.name)};
    set_off_at(turn, kind.goes_off, pos, cause);
    if (kind.leaves && actor != nullptr) {
        give(turn, *actor, make_item(turn, kind.leaves, gone.count));
    } else if (kind.leaves) {
        put_down(turn, pos, make_item(turn, kind.leaves, gone.count));
    }
}

Ticks fuel_left(const Setting& setting, const Item& item) {
    return item.deadline ? *item.deadline - setting.now() : item.fuel;
}

void set_fuel(Turn& turn, world::Holder holder, Item& item, Ticks fuel, bool lit) {
    item.deadline = lit ? std::optional{turn.now() + fuel} : std::nullopt;
    item.fuel = lit ? Ticks{} : fuel;
    schedule_expiry(turn, holder, item);
    turn.light().touch(position_of(turn, holder));
}

} // namespace andon::rules
