#include "rules/flames.hpp"

#include "rules/belongings.hpp"
#include "rules/fire.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"

namespace andon::rules {

namespace {

void put_out_all(Turn& turn, world::Holder holder, std::span<const Item> items) {
    for (const Item& item : items) {
        if (is_flame(turn.content, item)) {
            put_out(turn, holder, item.id);
        }
    }
}

} // namespace

void kindle(Turn& turn, Actor& actor, char letter) {
    Item item = take(turn, actor, letter, 1);
    item.deadline = turn.now() + std::exchange(item.fuel, {});
    give(turn, actor, item);
}

void put_out(Turn& turn, world::Holder holder, world::ItemId id) {
    Item& item = *find_item(turn, holder, id);
    set_fuel(turn, holder, item, fuel_left(turn, item), false);
}

bool is_flame(const Content& content, const Item& item) {
    return is_lit(content, item) && !content[item.kind].is(ItemTrait::fragile);
}

bool is_burning_lamp(const content::TerrainDef& terrain) {
    return terrain.is(TerrainTrait::lamp) && terrain.light;
}

bool has_lit_item(const Content& content, std::span<const Item> items) {
    return std::ranges::any_of(items, [&](const Item& item) { return is_flame(content, item); });
}

void put_out_pile(Turn& turn, Pos pos) {
    put_out_all(turn, pos, turn.pile(pos));
}

void douse(Turn& turn, Pos centre, int radius) {
    for (const Pos pos : Rect::around(centre, radius).clipped(turn.level().area())) {
        if (!within(centre, pos, radius) || !turn.has_line_of_sight(centre, pos)) {
            continue;
        }
        if (is_burning_lamp(turn.terrain(pos))) {
            if (hero_sees(turn, pos)) {
                tell(turn, "The " + turn.terrain(pos).look.name + " goes out.");
            }
            switch_terrain(turn, pos, false);
        }
        if (is_ablaze(turn, pos)) {
            uncover(turn, pos);
        }
        put_out_pile(turn, pos);
        if (const Actor* actor = turn.level().actors.at(pos);
            actor != nullptr && has_lit_item(turn.content, actor->pack)) {
            report(turn, *actor, "lose {} light.",
                   turn.is_hero(*actor) ? Tone::warning : Tone::plain);
            put_out_all(turn, actor->id, actor->pack);
        }
    }
}

void switch_terrain(Turn& turn, Pos pos, bool in_order) {
    const content::TerrainRef before = turn.level().terrain_at(pos);
    const content::TerrainDef& terrain = turn.content[before];
    // A lamp that someone has lit, or a door shut, is nobody's concern.
    const bool was_proper = is_burning_lamp(terrain) || terrain.is_closed_door();
    if (was_proper && !in_order) {
        turn.level().disturbed[pos] = before;
    } else {
        turn.level().disturbed.erase(pos);
    }
    turn.set_terrain(pos, terrain.use->becomes);
}

} // namespace andon::rules
