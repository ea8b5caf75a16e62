#include "rules/mechanics/items/burial.hpp"

#include "rules/mechanics/items/inventory.hpp"
#include "rules/query/appearances.hpp"

namespace andon::rules {

namespace {

/// Further than any level but the province is wide.
constexpr int bell_reach = 100;

void forget_rings(RuleContext& rules) {
    if (view::LevelMemory* memory = find_in(rules.player.atlas, rules.level().key)) {
        memory->rings.clear();
    }
}

} // namespace

std::optional<Pos> sought_cell(const ReadContext& rules) {
    const auto* first = find_least(rules.level().buried, [&](const auto& hoard) {
        const Item& item = hoard.second.front();
        return std::pair{!properties_of(rules.content, item).is(ItemTrait::relic), item.id};
    });
    return first != nullptr ? std::optional{first->first} : std::nullopt;
}

void deposit(RuleContext& rules, Pos pos, const Item& item) {
    if (!properties_of(rules.content, item).is(ItemTrait::buried)) {
        put_down(rules, pos, item);
        return;
    }
    rules.level().buried[pos].push_back(item);
    if (sought_cell(rules) == pos) {
        forget_rings(rules);
    }
}

void unearth(RuleContext& rules, Pos pos) {
    if (!rules.level().buried.contains(pos)) {
        return;
    }
    if (sought_cell(rules) == pos) {
        forget_rings(rules);
    }
    const auto hoard = rules.level().buried.extract(pos);
    for (const Item& item : hoard.mapped()) {
        put_down(rules, pos, item);
        rules.emit(fact::Unearthed{thing_of(rules.content, item), pos});
    }
}

void ring_for_buried(RuleContext& rules, Pos centre) {
    const std::optional<Pos> sought = sought_cell(rules);
    if (!sought || distance(centre, *sought) > bell_reach) {
        rules.emit(fact::BellRang{});
        return;
    }
    const int away = distance(centre, *sought);
    rules.player.atlas.at(rules.level().key).rings.push_back({centre, away, rules.now()});
    rules.emit(fact::BellRang{away});
}

void recharge(RuleContext& rules, Actor& carrier) {
    const auto is_hallowed = [&](Direction way) {
        const content::TerrainDef& terrain = rules.terrain(carrier.pos + way);
        return terrain.is(TerrainTrait::hallowed) && terrain.light;
    };
    for (Item& item : carrier.pack) {
        const int most = properties_of(rules.content, item).most_charges();
        if (item.charges < most && std::ranges::any_of(all_directions, is_hallowed)) {
            item.charges = most;
            rules.emit(fact::Recharged{thing_of(rules.content, item)});
        }
    }
}

} // namespace andon::rules
