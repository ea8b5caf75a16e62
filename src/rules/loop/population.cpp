#include "rules/loop/population.hpp"

#include "gen/draft.hpp"
#include "gen/province_chunk.hpp"
#include "rules/core/clock.hpp"
#include "rules/core/timers.hpp"
#include "rules/mechanics/items/burial.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/mechanics/spawning.hpp"
#include "rules/query/inventory.hpp"
#include "rules/story/towns.hpp"

#include <utility>

namespace andon::rules {

namespace {

void lay_out(RuleContext& rules, const gen::ItemSpawn& spawn) {
    const content::ItemDef& kind = rules.content[spawn.kind];
    const int each =
        kind.is(ItemTrait::stacks) || kind.traits.has_any({ItemTrait::money, ItemTrait::loot})
            ? spawn.count
            : 1;
    for (int left = spawn.count; left > 0; left -= each) {
        Item item = make_item(rules, spawn.kind, each, spawn.lit, spawn.make);
        item.gift = spawn.gift;
        item.beam = spawn.beam.has_value();
        item.aim = spawn.beam.value_or(item.aim);
        deposit(rules, spawn.pos, item);
    }
    if (kind.is(ItemTrait::loot)) {
        rules.level().record.loot += spawn.count;
    }
}

} // namespace

gen::Circumstances circumstances(const ReadContext& rules, const Actor* hero) {
    gen::Circumstances now;
    now.hours = hours(rules.content, rules.world());
    // To put a relic down does not make the world forget it.
    now.relics = std::max(rules.world().player.most_relics,
                          hero != nullptr ? relics_carried(rules.content, *hero) : 0);
    now.plan = rules.world().story.plan;
    return now;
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
