#include "rules/mechanics/items/expiry.hpp"

#include "rules/mechanics/items/inventory.hpp"
#include "rules/query/appearances.hpp"

namespace andon::rules {

void expire(RuleContext& rules, const world::event::ItemExpires& event) {
    Item* item = find_item(rules, event.holder, event.item);
    if (item == nullptr || item->deadline != rules.now()) {
        return;
    }
    const Pos pos = position_of(rules, event.holder);
    const auto* carrier = std::get_if<ActorId>(&event.holder);
    Actor* actor = carrier != nullptr ? rules.actor(*carrier) : nullptr;
    // What the hero lit is the hero's doing, wherever it has got to.
    const Cause cause{rules.is_hero(item->owner) ? item->owner : ActorId{}, Means::fuse,
                      item->kind};
    rules.emit(fact::ItemExpired{thing_of(rules.content, *item), pos,
                                 actor != nullptr ? actor->id : ActorId{}, cause});
    if (properties_of(rules.content, *item).is(ItemTrait::lantern)) {
        set_fuel(rules, event.holder, *item, {}, false);
        return;
    }
    const Item gone =
        actor != nullptr
            ? take(rules, *actor, item->letter, item->count)
            : lift(rules, pos, static_cast<std::size_t>(item - rules.pile(pos).data()));
    const content::ItemRef leaves = properties_of(rules.content, gone).leaves();
    if (leaves && actor != nullptr) {
        give(rules, *actor, make_item(rules, leaves, gone.count));
    } else if (leaves) {
        put_down(rules, pos, make_item(rules, leaves, gone.count));
    }
}

} // namespace andon::rules
