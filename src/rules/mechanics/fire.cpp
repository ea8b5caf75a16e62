#include "rules/mechanics/fire.hpp"

#include "rules/mechanics/items/inventory.hpp"

namespace andon::rules {

namespace {

using content::TerrainRef;

bool can_be_covered(const ReadContext& rules, Pos pos) {
    const content::TerrainDef& terrain = rules.terrain(pos);
    return rules.level().terrain.is_made(pos) && !terrain.use &&
           !terrain.traits.has_any(
               {TerrainTrait::solid, TerrainTrait::stairs, TerrainTrait::water});
}

TerrainRef ground_under(const ReadContext& rules, Pos pos) {
    const world::Overlay* overlay = find_in(rules.level().overlays, pos);
    return overlay != nullptr ? overlay->beneath : rules.level().terrain_at(pos);
}

/// Only fire has anything to do before it ends.
void schedule_tick(RuleContext& rules, Pos pos, world::Overlay& overlay) {
    overlay.next_tick =
        is_ablaze(rules, pos) ? std::min(rules.now() + turns(1), overlay.ends) : overlay.ends;
    rules.schedule(rules.level().queue, overlay.next_tick, world::event::OverlayTicks{pos});
}

void lay(RuleContext& rules, Pos pos, TerrainRef terrain, const world::Overlay& overlay) {
    rules.level().disturbed.erase(pos);
    rules.set_terrain(pos, terrain);
    schedule_tick(rules, pos, rules.level().overlays[pos] = overlay);
}

void catch_fire(RuleContext& rules, Pos pos, int strength, ActorId maker) {
    const auto& fuel = rules.terrain(pos).burns;
    const TerrainRef ground = ground_under(rules, pos);
    const auto& below = rules.content[ground].burns;
    const Ticks ends = rules.now() + turns(fuel ? fuel->turns : rules.tuning.fire.bare_turns);
    lay(rules, pos, rules.tuning.fire.flames,
        {below && below->leaves ? below->leaves : ground, ends, {}, strength, maker});
}

void burn(RuleContext& rules, Pos pos, const world::Overlay& fire) {
    if (const Actor* actor = rules.level().actors.at(pos)) {
        const TerrainRef flames = rules.level().terrain_at(pos);
        rules.emit(fact::Scorched{actor->id, flames, {fire.maker, Means::fire, flames}});
    }
    scorch_pile(rules, pos);
    for (const Direction way : straight_directions) {
        const auto& fuel = rules.terrain(pos + way).burns;
        if (fuel && fire.strength >= fuel->damps && rules.level().terrain.is_made(pos + way) &&
            !rules.level().area().on_edge(pos + way) && rules.rng.percent(fuel->catches)) {
            catch_fire(rules, pos + way, fire.strength - fuel->damps, fire.maker);
        }
    }
}

} // namespace

void cover(RuleContext& rules, Pos pos, TerrainRef terrain, Ticks duration) {
    if (can_be_covered(rules, pos) && !is_ablaze(rules, pos)) {
        lay(rules, pos, terrain, {ground_under(rules, pos), rules.now() + duration});
    }
}

void uncover(RuleContext& rules, Pos pos) {
    if (const auto overlay = rules.level().overlays.extract(pos)) {
        rules.set_terrain(pos, overlay.mapped().beneath);
    }
}

void ignite(RuleContext& rules, Pos pos, ActorId maker) {
    const bool burns = rules.terrain(pos).burns && rules.level().terrain.is_made(pos) &&
                       !rules.level().area().on_edge(pos);
    if (!is_ablaze(rules, pos) && (burns || can_be_covered(rules, pos))) {
        catch_fire(rules, pos, rules.tuning.fire.strength, maker);
    }
}

bool is_ablaze(const ReadContext& rules, Pos pos) {
    return rules.level().terrain_at(pos) == rules.tuning.fire.flames;
}

void scorch_pile(RuleContext& rules, Pos pos) {
    for (std::size_t index = rules.pile(pos).size(); index-- > 0;) {
        Item& item = rules.level().piles.at(pos)[index];
        const ItemProperties properties = properties_of(rules.content, item);
        if (properties.is(ItemTrait::fragile)) {
            lift(rules, pos, index);
        } else if (properties.goes_off() && !item.deadline) {
            set_fuel(rules, pos, item, turns(1), true);
        }
    }
}

void shatter(RuleContext& rules, Pos pos) {
    const auto uncovered = rules.level().under_boulders.extract(pos);
    rules.level().disturbed.erase(pos);
    rules.set_terrain(pos, uncovered ? uncovered.mapped() : rules.terrain(pos).bashed);
}

void tick_overlay(RuleContext& rules, Pos pos) {
    world::Overlay* overlay = find_in(rules.level().overlays, pos);
    if (overlay == nullptr || overlay->next_tick != rules.now()) {
        return;
    }
    const bool ablaze = is_ablaze(rules, pos);
    if (ablaze) {
        burn(rules, pos, *overlay);
    }
    if (rules.now() < overlay->ends) {
        schedule_tick(rules, pos, *overlay);
        return;
    }
    uncover(rules, pos);
    if (ablaze) {
        cover(rules, pos, rules.tuning.fire.smoke, turns(rules.tuning.fire.smoke_turns));
    }
}

} // namespace andon::rules
