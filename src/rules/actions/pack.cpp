// Picking up, putting down and using what is carried.
#include "base/text.hpp"
#include "rules/actions/actions.hpp"
#include "rules/belongings.hpp"
#include "rules/body.hpp"
#include "rules/effects/effects.hpp"
#include "rules/flames.hpp"
#include "rules/guises.hpp"
#include "rules/narration.hpp"
#include "rules/senses.hpp"
#include "rules/story/dialogue.hpp"
#include "rules/story/honour.hpp"
#include "rules/story/towns.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

constexpr int dressing_turns = 2;
constexpr std::string_view no_such_item = "You have no such thing.";
constexpr std::string_view pack_full = "Your pack is full.";

bool only_refuels(const content::ItemDef& kind) {
    return !kind.use.empty() && std::ranges::all_of(kind.use, [](const content::Effect& each) {
        return std::holds_alternative<content::effect::Refuel>(each);
    });
}

int change_gear(RuleContext& rules, Actor& actor, char letter) {
    const Item chosen = *item_lettered(actor, letter);
    const content::Slot slot = *rules.content[chosen.kind].slot;
    report(rules, actor, fmt::format("{} {}.", use_verb(rules, chosen), the_item(rules, chosen)));
    for (Item& item : actor.pack) {
        // A belt has room for several.
        if (slot == content::Slot::belt ? item.letter == letter
                                        : rules.content[item.kind].slot == slot) {
            item.worn = item.letter == letter && !chosen.worn;
        }
    }
    restore_ki(rules.content, actor, 0);
    if (slot == content::Slot::weapon || slot == content::Slot::focus) {
        return 1;
    }
    act_suspiciously(rules, actor);
    return dressing_turns;
}

/// Closing a shutter is free; every other change of light takes a turn.
int toggle_light(RuleContext& rules, Actor& actor, const Item& item) {
    const bool is_free = rules.content[item.kind].is(ItemTrait::lantern) &&
                         (item.deadline || is_in(rules.content, actor, State::quick_shutter));
    report(rules, actor, fmt::format("{} {}.", use_verb(rules, item), the_item(rules, item)));
    if (item.deadline) {
        put_out(rules, actor.id, item.id);
    } else {
        kindle(rules, actor, item.letter);
    }
    return is_free ? 0 : 1;
}

/// What lies under a roof in a town is somebody's, unless it has been the hero's.
std::vector<content::DeedRef> deeds_of_taking(const ReadContext& rules, const Actor& actor,
                                              const Item& item) {
    const bool owned = rules.is_hero(actor) && item.letter == 0 && !item.discarded &&
                       rules.content[item.kind].price > 0 &&
                       rules.terrain(actor.pos).is(TerrainTrait::roofed) &&
                       town_at(rules, actor.pos) != nullptr;
    return deeds_of(rules,
                    owned ? std::vector{content::Conduct::theft} : std::vector<content::Conduct>{});
}

bool belt_is_full(const ReadContext& rules, const Actor& actor) {
    return std::ranges::count_if(actor.pack, [&](const Item& item) {
               return item.worn && rules.content[item.kind].slot == content::Slot::belt;
           }) >= rules.tuning.magic.belt_slots;
}

/// What the lantern key acts on: any light that is lit, or else a lantern with oil.
const Item* light_to_hand(const ReadContext& rules, const Actor& actor) {
    const Item* lantern = lantern_of(rules.content, actor);
    const Item* burning =
        find_where(actor.pack, [&](const Item& item) { return is_lit(rules.content, item); });
    if (lantern != nullptr &&
        (lantern->deadline || (burning == nullptr && lantern->fuel.count > 0))) {
        return lantern;
    }
    return burning;
}

} // namespace

std::string use_verb(const ReadContext& rules, const Item& item) {
    const content::ItemDef& kind = rules.content[apparent_item(rules, item.kind)];
    if (kind.slot == content::Slot::weapon) {
        return item.worn ? "put away" : "wield";
    }
    if (kind.slot) {
        return item.worn ? "take off" : "put on";
    }
    if (kind.is(ItemTrait::lantern)) {
        return item.deadline ? "shutter" : "open";
    }
    if (kind.light) {
        return item.deadline ? "put out" : "light";
    }
    return kind.use.empty() && !kind.dialogue && !kind.is(ItemTrait::appearance) ? "" : kind.verb;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::PickUp& pick_up) {
    const std::span<const Item> pile = rules.pile(actor.pos);
    if (pick_up.index < 0 || pick_up.index >= std::ssize(pile)) {
        return Refused{"There is nothing here to pick up."};
    }
    const Item& item = pile[pick_up.index];
    if (!rules.content[item.kind].is(ItemTrait::fragile) && !has_room_for(rules, actor, item)) {
        return Refused{std::string{pack_full}};
    }
    return confirm_if_costly(rules, deeds_of_taking(rules, actor, item));
}

int perform(RuleContext& rules, Actor& actor, const action::PickUp& pick_up) {
    const Item item = lift(rules, actor.pos, static_cast<std::size_t>(pick_up.index));
    const content::ItemDef& kind = rules.content[item.kind];
    if (kind.is(ItemTrait::fragile)) {
        report(rules, actor, "break " + the_item(rules, item) + ".");
        return 1;
    }
    for (const content::DeedRef deed : deeds_of_taking(rules, actor, item)) {
        commit(rules, deed);
    }
    const char letter = give(rules, actor, item);
    const std::string note = kind.is(ItemTrait::loot)
                                 ? fmt::format(", worth {} mon", item.count * kind.price)
                             : letter != 0 ? fmt::format(" ({})", letter)
                                           : "";
    report(rules, actor, fmt::format("pick up {}{}.", an_item(rules, item), note));
    if (kind.traits.has_any({ItemTrait::loot, ItemTrait::relic})) {
        act_suspiciously(rules, actor);
    }
    if (kind.is(ItemTrait::loot)) {
        world::VisitRecord& record = rules.level().record;
        record.loot_taken = std::min(record.loot, record.loot_taken + item.count);
    }
    return goes_to_purse(kind) ? 0 : 1;
}

Objection check(const ReadContext& /*rules*/, const Actor& actor, const action::Drop& drop) {
    return item_lettered(actor, drop.letter) != nullptr ? Objection{}
                                                        : Refused{std::string{no_such_item}};
}

int perform(RuleContext& rules, Actor& actor, const action::Drop& drop) {
    Item item = take(rules, actor, drop.letter, item_lettered(actor, drop.letter)->count);
    item.discarded = rules.is_hero(actor);
    report(rules, actor, "set down " + an_item(rules, item) + ".");
    put_down(rules, actor.pos, item);
    return 1;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Use& use) {
    const Item* item = item_lettered(actor, use.letter);
    if (item == nullptr) {
        return Refused{std::string{no_such_item}};
    }
    const content::ItemDef& kind = rules.content[item->kind];
    if (use_verb(rules, *item).empty()) {
        return Refused{kind.missile ? "That is for throwing."
                                    : "You can think of no way to use that."};
    }
    if (kind.light && !item->deadline && item->fuel.count <= 0) {
        return Refused{"There is no oil in it."};
    }
    if (kind.light && item->count > 1 && actor.pack.size() >= pack_slots) {
        return Refused{std::string{pack_full}};
    }
    if (kind.slot == content::Slot::belt && !item->worn && belt_is_full(rules, actor)) {
        return Refused{"Your belt is full."};
    }
    if (kind.charges > 0 && item->charges == 0) {
        return Refused{"It is spent. Take it to a lit stone lantern."};
    }
    if (only_refuels(rules.content[apparent_item(rules, item->kind)]) &&
        lantern_of(rules.content, actor) == nullptr) {
        return Refused{"You have no lantern to fill."};
    }
    return std::nullopt;
}

int perform(RuleContext& rules, Actor& actor, const action::Use& use) {
    const Item item = *item_lettered(actor, use.letter);
    const content::ItemDef& kind = rules.content[item.kind];
    if (kind.slot) {
        return change_gear(rules, actor, use.letter);
    }
    if (kind.light) {
        return toggle_light(rules, actor, item);
    }
    if (kind.dialogue) {
        if (!rules.is_hero(actor) || !open_talk(rules, kind.dialogue)) {
            report(rules, actor, "find nothing more in it.");
        }
        return 0;
    }
    const Item used = kind.charges > 0 ? item : take(rules, actor, use.letter, 1);
    if (kind.charges > 0) {
        --find_item(rules, actor.id, item.id)->charges;
    }
    report(rules, actor, fmt::format("{} {}.", use_verb(rules, used), an_item(rules, used)));
    if (rules.is_hero(actor)) {
        note_use(rules, used.kind);
    }
    queue_effects(rules, kind.use, actor, {actor.id, "killed by " + with_article(kind.look.name)});
    return 1;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Shutter& /*shutter*/) {
    const bool has_room = light_to_hand(rules, actor) != nullptr || actor.pack.size() < pack_slots;
    return has_room ? Objection{} : Refused{std::string{pack_full}};
}

int perform(RuleContext& rules, Actor& actor, const action::Shutter& /*shutter*/) {
    if (const Item* light = light_to_hand(rules, actor)) {
        return toggle_light(rules, actor, Item{*light});
    }
    const content::ItemRef makeshift = rules.tuning.start.makeshift_light;
    const Item* spare =
        find_where(actor.pack, [&](const Item& item) { return item.kind == makeshift; });
    if (spare != nullptr) {
        return toggle_light(rules, actor, Item{*spare});
    }
    const Item made = make_item(rules, makeshift, 1, true);
    report(rules, actor,
           "have no lantern that will burn, and make do with " + an_item(rules, made) + ".");
    give(rules, actor, made);
    return rules.tuning.start.makeshift_turns;
}

} // namespace andon::rules
