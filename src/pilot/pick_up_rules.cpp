#include "pilot/pick_up_rules.hpp"

namespace andon::pilot {

using content::ItemTrait;

bool PickUpRules::fetch(const view::Knowledge& knowledge, const view::RememberedItem& item) const {
    const content::ItemDef& kind = (*knowledge.content)[item.looks_like];
    const auto carries = [&](content::ItemRef ref) {
        return std::ranges::count(knowledge.hero.pack, ref, &view::CarriedItem::looks_like) > 0;
    };
    if (kind.is(ItemTrait::fragile) || item.gift) {
        return false;
    }
    if (kind.traits.has_any({ItemTrait::money, ItemTrait::loot})) {
        return true;
    }
    if (item.discarded ||
        (!kind.goes_in_pouch() && knowledge.hero.letters_used() + 1 >= view::pack_slots)) {
        return false;
    }
    if (kind.is(ItemTrait::appearance)) {
        return supplies;
    }
    if (kind.is(ItemTrait::relic) || kind.price <= 0) {
        return kind.is(ItemTrait::relic);
    }
    if (!kind.is(ItemTrait::stacks)) {
        return gear && (!carries(item.looks_like) || !item.make.is_plain() || item.uncanny);
    }
    if (kind.missile && !kind.light) {
        return missiles && (!kind.missile->launcher || carries(kind.missile->launcher));
    }
    return supplies;
}

} // namespace andon::pilot
