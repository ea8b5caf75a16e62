#include "rules/mechanics/items/flames.hpp"

#include "rules/mechanics/fire.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/query/inventory.hpp"

#include <utility>

namespace andon::rules {

namespace {

void put_out_all(RuleContext& rules, world::Holder holder, std::span<const Item> items) {
    for (const Item& item : items) {
        if (is_flame(rules.content, item)) {
            put_out(rules, holder, item.id);
        }
    }
}

} // namespace

void kindle(RuleContext& rules, Actor& actor, char letter) {
    Item item = take(rules, actor, letter, 1);
    item.deadline = rules.now() + std::exchange(item.fuel, {});
    give(rules, actor, item);
}

void put_out(RuleContext& rules, world::Holder holder, world::ItemId id) {
    Item& item = *find_item(rules, holder, id);
    set_fuel(rules, holder, item, fuel_left(rules, item), false);
}

void put_out_pile(RuleContext& rules, Pos pos) {
    put_out_all(rules, pos, rules.pile(pos));
}

void douse(RuleContext& rules, Pos centre, int radius, const Cause& cause) {
    for (const Pos pos : Rect::around(centre, radius).clipped(rules.level().area())) {
        if (!within(centre, pos, radius) || !rules.has_line_of_sight(centre, pos)) {
            continue;
        }
        if (is_burning_lamp(rules.terrain(pos))) {
            rules.emit(fact::LampChanged{pos, rules.level().terrain_at(pos), false});

            switch_terrain(rules, pos, false);
        }
        if (is_ablaze(rules, pos)) {
            uncover(rules, pos);
        }
        put_out_pile(rules, pos);
        if (const Actor* actor = rules.level().actors.at(pos);
            actor != nullptr && has_lit_item(rules.content, actor->pack)) {
            rules.emit(fact::LightLost{actor->id, cause});
            put_out_all(rules, actor->id, actor->pack);
        }
    }
}

void switch_terrain(RuleContext& rules, Pos pos, bool in_order) {
    const content::TerrainRef before = rules.level().terrain_at(pos);
    const content::TerrainDef& terrain = rules.content[before];
    // A lamp that someone has lit, or a door shut, is nobody's concern.
    const bool was_proper =
        is_burning_lamp(terrain) || terrain.is_closed_door() || terrain.is(TerrainTrait::chore);
    if (was_proper && !in_order) {
        rules.level().disturbed[pos] = before;
    } else {
        rules.level().disturbed.erase(pos);
    }
    rules.set_terrain(pos, terrain.use->becomes);
}

bool keeps_order(const ReadContext& rules, const Actor& actor) {
    return actor.mind.awareness == Awareness::calm && rules.kind_of(actor).is(CreatureTrait::tidy);
}

} // namespace andon::rules
