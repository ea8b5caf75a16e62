// Effects on a creature's lantern and gadgets.
#include "rules/effects/appliers.hpp"

#include "rules/mechanics/items/flames.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/query/inventory.hpp"

namespace andon::rules {

namespace {

void change_oil(RuleContext& rules, Actor& actor, int turns_of_oil, const Cause& cause) {
    const Item* carried = lantern_of(rules.content, actor);
    if (carried == nullptr) {
        return;
    }
    Item& lantern = *find_item(rules, actor.id, carried->id);
    const ItemProperties properties = properties_of(rules.content, lantern);
    // What gear gives is not stretched, or a thrifty lantern would feed itself for ever.
    const auto* source = std::get_if<content::ItemRef>(&cause.source);
    const bool is_poured =
        turns_of_oil > 0 && (source == nullptr || !rules.content[*source].gear_kind());
    const Ticks change =
        turns(is_poured ? properties.optics().stretched(turns_of_oil) : turns_of_oil);
    const Ticks had = fuel_left(rules, lantern);
    const Ticks fuel = std::clamp(had + change, Ticks{}, std::max(had, turns(properties.lasts())));
    set_fuel(rules, actor.id, lantern, fuel, lantern.deadline && fuel.count > 0);
    rules.emit(fact::OilChanged{actor.id, change.whole_turns(), fuel.whole_turns(), cause});
}

} // namespace

void apply(RuleContext& rules, const effect::Refuel& refuel, Actor& target, const Cause& cause) {
    change_oil(rules, target, refuel.turns, cause);
}

void apply(RuleContext& rules, const effect::DrainOil& drain, Actor& target, const Cause& cause) {
    change_oil(rules, target, -drain.turns, cause);
}

void apply(RuleContext& rules, const effect::OpenLantern& /*open*/, Actor& target,
           const Cause& /*cause*/) {
    const Item* lantern = lantern_of(rules.content, target);
    if (lantern != nullptr && !lantern->deadline && lantern->fuel.count > 0) {
        open_lantern(rules, target, lantern->id);
    }
}

void apply(RuleContext& rules, const effect::Rewind& /*rewind*/, Actor& target,
           const Cause& cause) {
    for (Item& item : target.pack) {
        if (item.worn && rules.content[item.kind].slot == content::Slot::belt &&
            cause.source != view::Source{item.kind}) {
            item.cooldowns.clear();
        }
    }
}

} // namespace andon::rules
