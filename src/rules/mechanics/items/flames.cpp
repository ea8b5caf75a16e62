#include "rules/mechanics/items/flames.hpp"

#include "rules/mechanics/fire.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/query/inventory.hpp"

#include "rules/mechanics/dazzling.hpp"
#include <utility>

namespace andon::rules {

namespace {

void douse_all(RuleContext& rules, world::Holder holder, std::span<const Item> items) {
    for (const Item& item : items) {
        if (can_be_doused(rules.content, item)) {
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

void open_lantern(RuleContext& rules, Actor& actor, world::ItemId id) {
    Item& lantern = *find_item(rules, actor.id, id);
    set_fuel(rules, actor.id, lantern, lantern.fuel, true);
    rules.emit(fact::LanternOpened{actor.id});
    dazzle(rules, actor, lantern);
}

void put_out(RuleContext& rules, world::Holder holder, world::ItemId id) {
    Item& item = *find_item(rules, holder, id);
    set_fuel(rules, holder, item, fuel_left(rules, item), false);
}

void put_out_pile(RuleContext& rules, Pos pos) {
    for (const Item& item : rules.pile(pos)) {
        if (is_flame(rules.content, item)) {
            put_out(rules, pos, item.id);
        }
    }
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
        douse_all(rules, pos, rules.pile(pos));
        if (const Actor* actor = rules.level().actors.at(pos);
            actor != nullptr && std::ranges::any_of(actor->pack, [&](const Item& item) {
                return can_be_doused(rules.content, item);
            })) {
            rules.emit(fact::LightLost{actor->id, cause});
            douse_all(rules, actor->id, actor->pack);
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
