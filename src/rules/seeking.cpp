#include "rules/seeking.hpp"

#include "base/text.hpp"
#include "rules/belongings.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"

#include <fmt/core.h>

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
        return std::pair{!rules.content[item.kind].is(ItemTrait::relic), item.id};
    });
    return first != nullptr ? std::optional{first->first} : std::nullopt;
}

void deposit(RuleContext& rules, Pos pos, const Item& item) {
    if (!rules.content[item.kind].is(ItemTrait::buried)) {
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
        if (hero_sees(rules, pos)) {
            tell(rules, "The ground gives up " + an_item(rules, item) + "!", Tone::warning);
        }
    }
}

void ring_for_buried(RuleContext& rules, Pos centre) {
    const std::optional<Pos> sought = sought_cell(rules);
    if (!sought || distance(centre, *sought) > bell_reach) {
        tell(rules, "Nothing answers the bell. Nothing is buried here.");
        return;
    }
    const int away = distance(centre, *sought);
    rules.player.atlas.at(rules.level().key).rings.push_back({centre, away, rules.now()});
    tell(rules, fmt::format("Something under the ground answers, {} away.", counted(away, "cell")),
         Tone::good);
}

void recharge(RuleContext& rules, Actor& carrier) {
    const auto is_hallowed = [&](Direction way) {
        const content::TerrainDef& terrain = rules.terrain(carrier.pos + way);
        return terrain.is(TerrainTrait::hallowed) && terrain.light;
    };
    for (Item& item : carrier.pack) {
        const content::ItemDef& kind = rules.content[item.kind];
        if (item.charges < kind.charges && std::ranges::any_of(all_directions, is_hallowed)) {
            item.charges = kind.charges;
            tell(rules, "In this light, your " + kind.look.name + " is whole again.", Tone::good);
        }
    }
}

} // namespace andon::rules
