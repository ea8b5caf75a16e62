#include "rules/flames.hpp"

#include "rules/belongings.hpp"
#include "rules/fire.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"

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

bool is_flame(const Content& content, const Item& item) {
    return is_lit(content, item) && !content[item.kind].is(ItemTrait::fragile);
}

bool is_burning_lamp(const content::TerrainDef& terrain) {
    return terrain.is(TerrainTrait::lamp) && terrain.light;
}

bool has_lit_item(const Content& content, std::span<const Item> items) {
    return std::ranges::any_of(items, [&](const Item& item) { return is_flame(content, item); });
}

void put_out_pile(RuleContext& rules, Pos pos) {
    put_out_all(rules, pos, rules.pile(pos));
}

void douse(RuleContext& rules, Pos centre, int radius) {
    for (const Pos pos : Rect::around(centre, radius).clipped(rules.level().area())) {
        if (!within(centre, pos, radius) || !rules.has_line_of_sight(centre, pos)) {
            continue;
        }
        if (is_burning_lamp(rules.terrain(pos))) {
            if (hero_sees(rules, pos)) {
                tell(rules, "The " + rules.terrain(pos).look.name + " goes out.");
            }
            switch_terrain(rules, pos, false);
        }
        if (is_ablaze(rules, pos)) {
            uncover(rules, pos);
        }
        put_out_pile(rules, pos);
        if (const Actor* actor = rules.level().actors.at(pos);
            actor != nullptr && has_lit_item(rules.content, actor->pack)) {
            report(rules, *actor, "lose {} light.",
                   rules.is_hero(*actor) ? Tone::warning : Tone::plain);
            put_out_all(rules, actor->id, actor->pack);
        }
    }
}

void switch_terrain(RuleContext& rules, Pos pos, bool in_order) {
    const content::TerrainRef before = rules.level().terrain_at(pos);
    const content::TerrainDef& terrain = rules.content[before];
    // A lamp that someone has lit, or a door shut, is nobody's concern.
    const bool was_proper = is_burning_lamp(terrain) || terrain.is_closed_door();
    if (was_proper && !in_order) {
        rules.level().disturbed[pos] = before;
    } else {
        rules.level().disturbed.erase(pos);
    }
    rules.set_terrain(pos, terrain.use->becomes);
}

} // namespace andon::rules
