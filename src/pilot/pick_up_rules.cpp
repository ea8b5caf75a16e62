#include "pilot/pick_up_rules.hpp"

#include "content/effect_profile.hpp"

namespace andon::pilot {

namespace {

using content::ItemTrait;
using view::Knowledge;
using view::RememberedItem;

constexpr int dearest_trifle = 10;
/// Left free for what the player chooses to pick up.
constexpr std::size_t spare_letters = 2;

bool is_trifle(const content::ItemDef& kind) {
    return kind.is(ItemTrait::stacks) && kind.price <= dearest_trifle && !kind.goes_in_pouch() &&
           !kind.is(ItemTrait::appearance);
}

/// To drop a kind of thing is to say that it is not wanted, until one is picked up again by hand.
bool has_been_thrown_away(const Knowledge& knowledge, content::ItemRef kind) {
    const auto is_cast_off = [&](const RememberedItem& item) {
        return item.looks_like == kind && item.discarded && !item.lit;
    };
    return !carries(knowledge, kind) &&
           std::ranges::any_of(*knowledge.atlas, [&](const auto& level) {
               return std::ranges::any_of(level.second.piles, [&](const auto& pile) {
                   return std::ranges::any_of(pile.second, is_cast_off);
               });
           });
}

bool is_needed(const Knowledge& knowledge, const RememberedItem& item) {
    return (*knowledge.content)[item.looks_like].is(ItemTrait::relic) ||
           (knowledge.objective() != nullptr && knowledge.objective()->item == item.looks_like) ||
           is_missing_tool(knowledge, item);
}

} // namespace

bool carries(const Knowledge& knowledge, content::ItemRef kind) {
    return std::ranges::count(knowledge.hero.pack, kind, &view::CarriedItem::looks_like) > 0;
}

bool PickUpRules::wants(const Knowledge& knowledge, const RememberedItem& item) const {
    const content::ItemDef& kind = (*knowledge.content)[item.looks_like];
    if (kind.is(ItemTrait::fragile) || item.gift || item.lit) {
        return false;
    }
    if (kind.traits.has_any({ItemTrait::money, ItemTrait::loot})) {
        return true;
    }
    if (item.discarded) {
        return false;
    }
    if (is_needed(knowledge, item)) {
        return true;
    }
    if (kind.is(ItemTrait::appearance)) {
        return supplies;
    }
    if (kind.price <= 0) {
        return false;
    }
    if (!kind.is(ItemTrait::stacks)) {
        return gear &&
               (!carries(knowledge, item.looks_like) || !item.make.is_plain() || item.uncanny);
    }
    const bool is_of_use =
        kind.missile && !kind.light
            ? missiles && (!kind.missile->launcher || carries(knowledge, kind.missile->launcher))
            : supplies;
    return is_of_use && (trifles || carries(knowledge, item.looks_like) ||
                         (!is_trifle(kind) && !has_been_thrown_away(knowledge, item.looks_like)));
}

bool PickUpRules::fetch(const Knowledge& knowledge, const RememberedItem& item) const {
    if (!wants(knowledge, item)) {
        return false;
    }
    const content::ItemDef& kind = (*knowledge.content)[item.looks_like];
    const std::size_t used = knowledge.hero.letters_used();
    if (kind.goes_in_pouch() || kind.traits.has_any({ItemTrait::money, ItemTrait::loot})) {
        return true;
    }
    // Two of a kind may not share a letter, as when one is half burnt.
    const bool is_urgent = is_needed(knowledge, item) ||
                           (kind.is(ItemTrait::stacks) && carries(knowledge, item.looks_like));
    return used + (is_urgent ? 0 : spare_letters) < view::pack_slots;
}

bool is_missing_tool(const Knowledge& knowledge, const RememberedItem& item) {
    const auto seeks = [&](content::ItemRef kind) {
        return profile(*knowledge.content, (*knowledge.content)[kind].use).seeks;
    };
    return seeks(item.looks_like) &&
           std::ranges::none_of(knowledge.hero.pack, seeks, &view::CarriedItem::looks_like);
}

bool is_worth_a_look(const Knowledge& knowledge, const RememberedItem& item) {
    const content::ItemDef& kind = (*knowledge.content)[item.looks_like];
    return kind.price > 0 && !item.discarded &&
           (kind.traits.has_any({ItemTrait::money, ItemTrait::loot}) || !is_trifle(kind)) &&
           !(kind.is(ItemTrait::stacks) && has_been_thrown_away(knowledge, item.looks_like));
}

bool is_in_a_house(const Knowledge& knowledge, Pos pos) {
    const content::TerrainDef* terrain = knowledge.terrain(pos);
    return knowledge.on_overworld() && knowledge.open_air && terrain != nullptr &&
           terrain->is(content::TerrainTrait::roofed);
}

} // namespace andon::pilot
