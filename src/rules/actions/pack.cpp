// Picking up, putting down and using what is carried.
#include "rules/actions/actions.hpp"

#include "content/effect_profile.hpp"
#include "rules/actions/confirmation.hpp"
#include "rules/actions/waste.hpp"
#include "rules/core/pending.hpp"
#include "rules/mechanics/awareness/disguise.hpp"
#include "rules/mechanics/items/identification.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/mechanics/wounds.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/missiles.hpp"
#include "rules/query/story/conduct.hpp"
#include "rules/query/story/dialogue.hpp"
#include "rules/query/story/towns.hpp"

namespace andon::rules {

namespace {

constexpr int dressing_turns = 2;

bool only_refuels(const Content& content, const content::Effects& effects) {
    return !effects.empty() && std::ranges::all_of(effects, [&](const content::Effect& each) {
        return profile(content, each).oil > 0;
    });
}

void announce_use(RuleContext& rules, const Actor& actor, const Item& item) {
    view::Thing one = thing_of(rules.content, item);
    one.count = 1;
    rules.emit(fact::ItemUsed{actor.id, one, handling_of(rules, item)});
}

int change_gear(RuleContext& rules, Actor& actor, char letter) {
    const Item chosen = *item_lettered(actor, letter);
    const content::Slot slot = *properties_of(rules.content, chosen).slot();
    announce_use(rules, actor, chosen);
    for (Item& item : actor.pack) {
        // A belt has room for several.
        if (slot == content::Slot::belt ? item.letter == letter
                                        : properties_of(rules.content, item).slot() == slot) {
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

/// What lies under a roof in a town is somebody's, unless it has been the hero's.
bool would_be_theft(const ReadContext& rules, const Actor& actor, const Item& item) {
    return rules.is_hero(actor) && item.owner != actor.id && !item.discarded &&
           properties_of(rules.content, item).price() > 0 &&
           rules.terrain(actor.pos).is(TerrainTrait::roofed) &&
           town_at(rules, actor.pos) != nullptr;
}

/// Returns how many there were.
int remove_gifts(RuleContext& rules, Pos pos) {
    int removed = 0;
    for (std::size_t index = rules.pile(pos).size(); index-- > 0;) {
        if (rules.pile(pos)[index].gift) {
            lift(rules, pos, index);
            ++removed;
        }
    }
    return removed;
}

bool belt_is_full(const ReadContext& rules, const Actor& actor) {
    return std::ranges::count_if(actor.pack, [&](const Item& item) {
               return item.worn && properties_of(rules.content, item).slot() == content::Slot::belt;
           }) >= rules.tuning.magic.belt_slots;
}

} // namespace

Objection check(const ReadContext& rules, const Actor& actor, const action::PickUp& pick_up) {
    const std::span<const Item> pile = rules.pile(actor.pos);
    if (pick_up.index < 0 || pick_up.index >= std::ssize(pile)) {
        return Refusal{Code::nothing_to_pick_up};
    }
    const Item& item = pile[pick_up.index];
    if (!properties_of(rules.content, item).is(ItemTrait::fragile) &&
        !has_room_for(rules, actor, item)) {
        return Refusal{Code::pack_full};
    }
    if (item.gift) {
        const content::TerrainRef ground = rules.level().terrain_at(actor.pos);
        const auto others = static_cast<int>(std::ranges::count_if(pile, &Item::gift)) - 1;
        const bool has_a_price =
            others > 0 || reacts_to(rules.content[ground].reactions, content::Trigger::taken);
        return has_a_price ? view::question::Gift{ground, others} : Objection{};
    }
    if (!would_be_theft(rules, actor, item)) {
        return std::nullopt;
    }
    return confirm_if_costly(rules, deeds_of(rules, std::array{content::Conduct::theft}));
}

int perform(RuleContext& rules, Actor& actor, const action::PickUp& pick_up) {
    const Item item = lift(rules, actor.pos, static_cast<std::size_t>(pick_up.index));
    const ItemProperties properties = properties_of(rules.content, item);
    const view::Thing thing = thing_of(rules.content, item);
    if (properties.is(ItemTrait::fragile)) {
        rules.emit(fact::ItemBroken{actor.id, thing});
        return 1;
    }
    if (would_be_theft(rules, actor, item)) {
        rules.emit(fact::Pilfered{thing});
    }
    const char letter = give(rules, actor, item);
    const bool is_loot = properties.is(ItemTrait::loot);
    rules.emit(fact::ItemTaken{actor.id, thing, view::is_pack_letter(letter) ? letter : char{},
                               is_loot ? item.count * properties.price() : 0});
    if (item.gift) {
        rules.emit(fact::GiftTaken{actor.id, remove_gifts(rules, actor.pos)});
    }
    if (is_loot || properties.is(ItemTrait::relic)) {
        act_suspiciously(rules, actor);
    }
    return properties.goes_to_purse() ? 0 : 1;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Drop& drop) {
    const Item* item = item_lettered(actor, drop.letter);
    if (item == nullptr) {
        return Refusal{Code::no_such_item};
    }
    return rules.is_hero(actor) && item->deadline && properties_of(rules.content, *item).goes_off()
               ? confirm_if_others_near(rules, actor.pos, danger_radius(rules.content, *item))
               : Objection{};
}

int perform(RuleContext& rules, Actor& actor, const action::Drop& drop) {
    Item item = take(rules, actor, drop.letter, item_lettered(actor, drop.letter)->count);
    item.discarded = rules.is_hero(actor);
    rules.emit(fact::ItemDropped{actor.id, thing_of(rules.content, item)});
    put_down(rules, actor.pos, item);
    return 1;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Use& use) {
    const Item* item = item_lettered(actor, use.letter);
    if (item == nullptr) {
        return Refusal{Code::no_such_item};
    }
    const ItemProperties properties = properties_of(rules.content, *item);
    if (rules.content[item->kind].part) {
        return check_fitting(rules, actor, *item);
    }
    if (properties.is(ItemTrait::wick)) {
        return Refusal{Code::needs_a_thing};
    }
    if (handling_of(rules, *item) == fact::Handling::none) {
        return Refusal{properties.missile() ? Code::only_for_throwing : Code::no_use};
    }
    if (properties.light() && !item->deadline && item->fuel.count <= 0) {
        return Refusal{Code::no_oil};
    }
    if (properties.light() && item->count > 1 && is_pack_full(actor)) {
        return Refusal{Code::pack_full};
    }
    if (properties.slot() == content::Slot::belt && !item->worn && belt_is_full(rules, actor)) {
        return Refusal{Code::belt_full};
    }
    if (properties.most_charges() > 0 && item->charges == 0) {
        return Refusal{Code::spent};
    }
    const content::Effects& expected = rules.content[apparent_item(rules, item->kind)].use;
    if (only_refuels(rules.content, expected) && lantern_of(rules.content, actor) == nullptr) {
        return Refusal{Code::no_lantern};
    }
    if (!rules.is_hero(actor)) {
        return std::nullopt;
    }
    if (Objection doubt = confirm_if_others_near(rules, actor.pos,
                                                 profile(rules.content, expected).danger_radius)) {
        return doubt;
    }
    return confirm_if_needless(rules, expected);
}

int perform(RuleContext& rules, Actor& actor, const action::Use& use) {
    const Item item = *item_lettered(actor, use.letter);
    const ItemProperties properties = properties_of(rules.content, item);
    if (properties.slot()) {
        return change_gear(rules, actor, use.letter);
    }
    if (rules.content[item.kind].part) {
        return fit_part(rules, actor, item);
    }
    if (properties.light()) {
        return toggle_light(rules, actor, item);
    }
    if (const content::DialogueRef dialogue = properties.dialogue()) {
        if (rules.is_hero(actor) && opening_of(rules, dialogue) != nullptr) {
            rules.emit(fact::Consulted{dialogue});
        } else {
            rules.emit(fact::Foiled{actor.id, fact::Obstacle::nothing_to_read});
        }
        return 0;
    }
    announce_use(rules, actor, item);
    if (properties.most_charges() > 0) {
        --find_item(rules, actor.id, item.id)->charges;
    } else {
        take(rules, actor, use.letter, 1);
    }
    if (rules.is_hero(actor)) {
        note_use(rules, item.kind);
    }
    queue_effects(rules, properties.use(), actor, {actor.id, Means::item, item.kind});
    return 1;
}

} // namespace andon::rules
