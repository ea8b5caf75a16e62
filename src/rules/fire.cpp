#include "rules/fire.hpp"

#include "rules/belongings.hpp"
#include "rules/effects/effects.hpp"

namespace andon::rules {

namespace {

using content::TerrainRef;

bool can_be_covered(const Setting& setting, Pos pos) {
    const content::TerrainDef& terrain = setting.terrain(pos);
    return setting.level().terrain.is_made(pos) && !terrain.use &&
           !terrain.traits.has_any(
               {TerrainTrait::solid, TerrainTrait::stairs, TerrainTrait::water});
}

TerrainRef ground_under(const Setting& setting, Pos pos) {
    const world::Overlay* overlay = find_in(setting.level().overlays, pos);
    return overlay != nullptr ? overlay->beneath : setting.level().terrain_at(pos);
}

/// Only fire has anything to do before it ends.
void schedule_tick(Turn& turn, Pos pos, world::Overlay& overlay) {
    overlay.next_tick =
        is_ablaze(turn, pos) ? std::min(turn.now() + turns(1), overlay.ends) : overlay.ends;
    turn.schedule(turn.level().queue, overlay.next_tick, world::event::OverlayTicks{pos});
}

void lay(Turn& turn, Pos pos, TerrainRef terrain, const world::Overlay& overlay) {
    turn.level().disturbed.erase(pos);
    turn.set_terrain(pos, terrain);
    schedule_tick(turn, pos, turn.level().overlays[pos] = overlay);
}

void catch_fire(Turn& turn, Pos pos, int strength, ActorId maker) {
    const auto& fuel = turn.terrain(pos).burns;
    const TerrainRef ground = ground_under(turn, pos);
    const auto& below = turn.content[ground].burns;
    const Ticks ends = turn.now() + turns(fuel ? fuel->turns : turn.tuning.fire.bare_turns);
    lay(turn, pos, turn.tuning.fire.flames,
        {below && below->leaves ? below->leaves : ground, ends, {}, strength, maker});
}

void burn(Turn& turn, Pos pos, const world::Overlay& fire) {
    if (const Actor* actor = turn.level().actors.at(pos)) {
        set_off(turn, turn.terrain(pos).on_step, *actor, {fire.maker, "burnt to death"});
    }
    scorch_pile(turn, pos);
    for (const Direction way : straight_directions) {
        const auto& fuel = turn.terrain(pos + way).burns;
        if (fuel && fire.strength >= fuel->damps && turn.level().terrain.is_made(pos + way) &&
            !turn.level().area().on_edge(pos + way) && turn.rng.percent(fuel->catches)) {
            catch_fire(turn, pos + way, fire.strength - fuel->damps, fire.maker);
        }
    }
}

} // namespace

void cover(Turn& turn, Pos pos, TerrainRef terrain, Ticks duration) {
    if (can_be_covered(turn, pos) && !is_ablaze(turn, pos)) {
        lay(turn, pos, terrain, {ground_under(turn, pos), turn.now() + duration});
    }
}

void uncover(Turn& turn, Pos pos) {
    if (const auto overlay = turn.level().overlays.extract(pos)) {
        turn.set_terrain(pos, overlay.mapped().beneath);
    }
}

void ignite(Turn& turn, Pos pos, ActorId maker) {
    const bool burns = turn.terrain(pos).burns && turn.level().terrain.is_made(pos) &&
                       !turn.level().area().on_edge(pos);
    if (!is_ablaze(turn, pos) && (burns || can_be_covered(turn, pos))) {
        catch_fire(turn, pos, turn.tuning.fire.strength, maker);
    }
}

bool is_ablaze(const Setting& setting, Pos pos) {
    return setting.level().terrain_at(pos) == setting.tuning.fire.flames;
}

void scorch_pile(Turn& turn, Pos pos) {
    for (std::size_t index = turn.pile(pos).size(); index-- > 0;) {
        Item& item = turn.level().piles.at(pos)[index];
        const content::ItemDef& kind = turn.content[item.kind];
        if (kind.is(ItemTrait::fragile)) {
            lift(turn, pos, index);
        } else if (!kind.goes_off.empty() && !item.deadline) {
            set_fuel(turn, pos, item, turns(1), true);
        }
    }
}

void shatter(Turn& turn, Pos pos) {
    const auto uncovered = turn.level().under_boulders.extract(pos);
    turn.level().disturbed.erase(pos);
    turn.set_terrain(pos, uncovered ? uncovered.mapped() : turn.terrain(pos).bashed);
}

void tick_overlay(Turn& turn, Pos pos) {
    world::Overlay* overlay = find_in(turn.level().overlays, pos);
    if (overlay == nullptr || overlay->next_tick != turn.now()) {
        return;
    }
    const bool ablaze = is_ablaze(turn, pos);
    if (ablaze) {
        burn(turn, pos, *overlay);
    }
    if (turn.now() < overlay->ends) {
        schedule_tick(turn, pos, *overlay);
        return;
    }
    uncover(turn, pos);
    if (ablaze) {
        cover(turn, pos, turn.tuning.fire.smoke, turns(turn.tuning.fire.smoke_turns));
    }
}

} // namespace andon::rules
