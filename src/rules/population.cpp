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

void equip(RuleContext& rules, Actor& actor) {
    for (const content::Stock& stock : rules.kind_of(actor).carries) {
        const int count = rules.rng.percent(stock.chance) ? stock.count.roll(rules.rng) : 0;
        if (count <= 0) {
            continue;
        }
        Item item = make_item(rules, stock.item, count, stock.lit);
        const auto slot = rules.content[stock.item].slot;
        item.worn = slot && (slot == content::Slot::belt ||
                             worn_in(rules.content, actor, *slot) == nullptr);
        give(rules, actor, item);
    }
}

void lay_out(RuleContext& rules, const gen::ItemSpawn& spawn) {
    const content::ItemDef& kind = rules.content[spawn.kind];
    const int each = kind.is(ItemTrait::stacks) || goes_to_purse(kind) ? spawn.count : 1;
    for (int left = spawn.count; left > 0; left -= each) {
        deposit(rules, spawn.pos, make_item(rules, spawn.kind, each, spawn.lit));
    }
    rules.level().record.loot += kind.is(ItemTrait::loot) ? spawn.count : 0;
}

} // namespace

gen::Circumstances circumstances(const ReadContext& rules, const Actor* hero) {
    gen::Circumstances now;
    now.hours = hours(rules.content, rules.world());
    for (const Item& item : hero != nullptr ? std::span{hero->pack} : std::span<const Item>{}) {
        now.relics += rules.content[item.kind].is(ItemTrait::relic) ? item.count : 0;
    }
    return now;
}

Actor& spawn_creature(RuleContext& rules, const gen::CreatureSpawn& spawn) {
    const content::CreatureDef& kind = rules.content[spawn.kind];
    Actor made{rules.world().last_actor.issue(), spawn.kind, spawn.name, spawn.pos};
    made.facing = spawn.facing ? *spawn.facing : rules.rng.pick(all_directions);
    made.hp = made.max_hp = kind.hp;
    made.mended = rules.now();
    made.mind.home = spawn.pos;
    made.mind.home_facing = made.facing;
    made.mind.patrol = spawn.patrol;
    if (kind.strategy<content::strategy::Pose>() != nullptr) {
        made.mind.stance = world::Stance::posing;
    } else if (spawn.asleep ? *spawn.asleep : rules.rng.percent(kind.sleeps)) {
        made.mind.awareness = Awareness::asleep;
    }
    Actor& actor = rules.level().actors.add(std::move(made));
    equip(rules, actor);
    if (!kind.variants.empty()) {
        inflict_for_good(rules, actor, rules.rng.pick(kind.variants));
    }
    actor.ki = stats_of(rules.content, actor).ki;
    actor.ki_gathered = rules.now();
    rules.light().touch(actor.pos);
    if (!rules.is_hero(actor)) {
        schedule_turn(rules, actor, rules.now() + Ticks{1});
    }
    return actor;
}

void populate(RuleContext& rules, const gen::Draft& draft) {
    world::Level& level = rules.level();
    for (const Pos pos : draft.area()) {
        level.terrain.edit(pos) = draft.terrain[pos];
    }
    for (const Pos chunk : chunks_over(draft.area())) {
        rules.light().chunk_made(chunk);
    }
    level.inscriptions.insert(draft.inscriptions.begin(), draft.inscriptions.end());
    for (const gen::ItemSpawn& item : draft.items) {
        lay_out(rules, item);
    }
    std::vector<ActorId> ids;
    for (const gen::CreatureSpawn& spawn : draft.creatures) {
        Actor& actor = spawn_creature(rules, spawn);
        actor.mind.leader = spawn.leader ? ids[*spawn.leader] : ActorId{};
        ids.push_back(actor.id);
    }
    if (level.ambience.empty() && !draft.ambience.empty()) {
        schedule_ambience(rules);
    }
    level.ambience.insert(level.ambience.end(), draft.ambience.begin(), draft.ambience.end());
}

void make_chunks_round(RuleContext& rules, Pos pos) {
    world::Level& level = rules.level();
    if (!level.plan) {
        return;
    }
    const Rect near = Rect::around(pos, waking_distance).clipped(level.area());
    for (const Pos chunk : chunks_over(near)) {
        if (!level.terrain.is_made(chunk_area(chunk).origin())) {
            populate(rules, gen::make_chunk(
                                rules.content, {rules.world().seed, level.key, *level.plan, chunk},
                                circumstances(rules, rules.hero()), rules.world().dealt));
            keep_town_hours(rules);
        }
    }
    for (Actor* actor : level.actors.within(near)) {
        if (std::exchange(actor->dormant, false)) {
            schedule_turn(rules, *actor, rules.now() + Ticks{1});
        }
    }
}

} // namespace andon::rules
