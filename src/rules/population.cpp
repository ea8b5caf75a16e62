#include "rules/population.hpp"

#include "gen/province_chunk.hpp"
#include "rules/belongings.hpp"
#include "rules/body.hpp"
#include "rules/clock.hpp"
#include "rules/conditions.hpp"
#include "rules/scheduler.hpp"
#include "rules/seeking.hpp"
#include "rules/story/towns.hpp"

namespace andon::rules {

namespace {

void equip(Turn& turn, Actor& actor) {
    for (const content::Stock& stock : turn.kind_of(actor).carries) {
        const int count = turn.rng.percent(stock.chance) ? stock.count.roll(turn.rng) : 0;
        if (count <= 0) {
            continue;
        }
        Item item = make_item(turn, stock.item, count, stock.lit);
        const auto slot = turn.content[stock.item].slot;
        item.worn =
            slot && (slot == content::Slot::belt || worn_in(turn.content, actor, *slot) == nullptr);
        give(turn, actor, item);
    }
}

void lay_out(Turn& turn, const gen::ItemSpawn& spawn) {
    const content::ItemDef& kind = turn.content[spawn.kind];
    const int each = kind.is(ItemTrait::stacks) || goes_to_purse(kind) ? spawn.count : 1;
    for (int left = spawn.count; left > 0; left -= each) {
        deposit(turn, spawn.pos, make_item(turn, spawn.kind, each, spawn.lit));
    }
    turn.level().record.loot += kind.is(ItemTrait::loot) ? spawn.count : 0;
}

} // namespace

gen::Circumstances circumstances(const Setting& setting, const Actor* hero) {
    gen::Circumstances now;
    now.hours = hours(setting.content, setting.world());
    for (const Item& item : hero != nullptr ? std::span{hero->pack} : std::span<const Item>{}) {
        now.relics += setting.content[item.kind].is(ItemTrait::relic) ? item.count : 0;
    }
    return now;
}

Actor& spawn_creature(Turn& turn, const gen::CreatureSpawn& spawn) {
    const content::CreatureDef& kind = turn.content[spawn.kind];
    Actor made{turn.world().last_actor.issue(), spawn.kind, spawn.name, spawn.pos};
    made.facing = spawn.facing ? *spawn.facing : turn.rng.pick(all_directions);
    made.hp = made.max_hp = kind.hp;
    made.mended = turn.now();
    made.mind.home = spawn.pos;
    made.mind.home_facing = made.facing;
    made.mind.patrol = spawn.patrol;
    if (kind.strategy<content::strategy::Pose>() != nullptr) {
        made.mind.stance = world::Stance::posing;
    } else if (spawn.asleep ? *spawn.asleep : turn.rng.percent(kind.sleeps)) {
        made.mind.awareness = Awareness::asleep;
    }
    Actor& actor = turn.level().actors.add(std::move(made));
    equip(turn, actor);
    if (!kind.variants.empty()) {
        inflict_for_good(turn, actor, turn.rng.pick(kind.variants));
    }
    actor.ki = prowess_of(turn.content, actor).ki;
    actor.ki_gathered = turn.now();
    turn.light().touch(actor.pos);
    if (!turn.is_hero(actor)) {
        schedule_turn(turn, actor, turn.now() + Ticks{1});
    }
    return actor;
}

void populate(Turn& turn, const gen::Draft& draft) {
    world::Level& level = turn.level();
    for (const Pos pos : draft.area()) {
        level.terrain.edit(pos) = draft.terrain[pos];
    }
    for (const Pos chunk : chunks_over(draft.area())) {
        turn.light().chunk_made(chunk);
    }
    level.inscriptions.insert(draft.inscriptions.begin(), draft.inscriptions.end());
    for (const gen::ItemSpawn& item : draft.items) {
        lay_out(turn, item);
    }
    std::vector<ActorId> ids;
    for (const gen::CreatureSpawn& spawn : draft.creatures) {
        Actor& actor = spawn_creature(turn, spawn);
        actor.mind.leader = spawn.leader ? ids[*spawn.leader] : ActorId{};
        ids.push_back(actor.id);
    }
    if (level.ambience.empty() && !draft.ambience.empty()) {
        schedule_ambience(turn);
    }
    level.ambience.insert(level.ambience.end(), draft.ambience.begin(), draft.ambience.end());
}

void make_chunks_round(Turn& turn, Pos pos) {
    world::Level& level = turn.level();
    if (!level.plan) {
        return;
    }
    const Rect near = Rect::around(pos, waking_distance).clipped(level.area());
    for (const Pos chunk : chunks_over(near)) {
        if (!level.terrain.is_made(chunk_area(chunk).origin())) {
            populate(turn, gen::make_chunk(turn.content,
                                           {turn.world().seed, level.key, *level.plan, chunk},
                                           circumstances(turn, turn.hero()), turn.world().dealt));
            keep_town_hours(turn);
        }
    }
    for (Actor* actor : level.actors.within(near)) {
        if (std::exchange(actor->dormant, false)) {
            schedule_turn(turn, *actor, turn.now() + Ticks{1});
        }
    }
}

} // namespace andon::rules
