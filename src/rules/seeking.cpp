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

void forget_rings(Turn& turn) {
    if (view::LevelMemory* memory = find_in(turn.player.atlas, turn.level().key)) {
        memory->rings.clear();
    }
}

} // namespace

std::optional<Pos> sought_cell(const Setting& setting) {
    const auto* first = find_least(setting.level().buried, [&](const auto& hoard) {
        const Item& item = hoard.second.front();
        return std::pair{!setting.content[item.kind].is(ItemTrait::relic), item.id};
    });
    return first != nullptr ? std::optional{first->first} : std::nullopt;
}

void deposit(Turn& turn, Pos pos, const Item& item) {
    if (!turn.content[item.kind].is(ItemTrait::buried)) {
        put_down(turn, pos, item);
        return;
    }
    turn.level().buried[pos].push_back(item);
    if (sought_cell(turn) == pos) {
        forget_rings(turn);
    }
}

void unearth(Turn& turn, Pos pos) {
    if (!turn.level().buried.contains(pos)) {
        return;
    }
    if (sought_cell(turn) == pos) {
        forget_rings(turn);
    }
    const auto hoard = turn.level().buried.extract(pos);
    for (const Item& item : hoard.mapped()) {
        put_down(turn, pos, item);
        if (hero_sees(turn, pos)) {
            tell(turn, "The ground gives up " + an_item(turn, item) + "!", Tone::warning);
        }
    }
}

void ring_for_buried(Turn& turn, Pos centre) {
    const std::optional<Pos> sought = sought_cell(turn);
    if (!sought || distance(centre, *sought) > bell_reach) {
        tell(turn, "Nothing answers the bell. Nothing is buried here.");
        return;
    }
    const int away = distance(centre, *sought);
    turn.player.atlas.at(turn.level().key).rings.push_back({centre, away, turn.now()});
    tell(turn, fmt::format("Something under the ground answers, {} away.", counted(away, "cell")),
         Tone::good);
}

void recharge(Turn& turn, Actor& carrier) {
    const auto is_hallowed = [&](Direction way) {
        const content::TerrainDef& terrain = turn.terrain(carrier.pos + way);
        return terrain.is(TerrainTrait::hallowed) && terrain.light;
    };
    for (Item& item : carrier.pack) {
        const content::ItemDef& kind = turn.content[item.kind];
        if (item.charges < kind.charges && std::ranges::any_of(all_directions, is_hallowed)) {
            item.charges = kind.charges;
            tell(turn, "In this light, your " + kind.look.name + " is whole again.", Tone::good);
        }
    }
}

} // namespace andon::rules
