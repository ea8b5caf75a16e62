#include "rules/mechanics/spawning.hpp"

#include "gen/draft.hpp"
#include "rules/core/timers.hpp"
#include "rules/mechanics/conditions.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/stats.hpp"

namespace andon::rules {

namespace {

void equip(RuleContext& rules, Actor& actor, std::span<const content::Stock> kit) {
    for (const content::Stock& stock : kit) {
        const int count = rules.rng.percent(stock.chance) ? stock.count.roll(rules.rng) : 0;
        if (count <= 0) {
            continue;
        }
        Item item = make_item(rules, stock.item, count, stock.lit, stock.make);
        item.beam = stock.beam;
        const auto slot = rules.content[stock.item].slot;
        item.worn = slot && (slot == content::Slot::belt ||
                             worn_in(rules.content, actor, *slot) == nullptr);
        give(rules, actor, item);
    }
}

} // namespace

Actor& spawn_creature(RuleContext& rules, const gen::CreatureSpawn& spawn) {
    const content::CreatureDef& kind = rules.content[spawn.kind];
    Actor made{rules.world().last_actor.issue(), spawn.kind, spawn.name, spawn.pos};
    made.facing = spawn.facing ? *spawn.facing : rules.rng.pick(all_directions);
    made.hp = made.max_hp = kind.hp;
    made.mended = rules.now();
    made.mind.home = spawn.pos;
    made.mind.home_facing = made.facing;
    if (!spawn.patrol.empty()) {
        made.mind.strategies.of<world::state::Patrol>().stops = spawn.patrol;
    }
    if (kind.poses_as) {
        made.mind.stance = world::Stance::posing;
    } else if (spawn.asleep ? *spawn.asleep : rules.rng.percent(kind.sleeps)) {
        made.mind.awareness = Awareness::asleep;
    }
    Actor& actor = rules.level().actors.add(std::move(made));
    equip(rules, actor, spawn.kit.value_or(kind.carries));
    if (!kind.variants.empty()) {
        inflict_for_good(rules, actor, rules.rng.pick(kind.variants),
                         {.means = Means::nature, .source = spawn.kind});
    }
    actor.ki = stats_of(rules.content, actor).ki;
    actor.ki_gathered = rules.now();
    rules.light().touch(actor.pos);
    if (!rules.is_hero(actor)) {
        schedule_turn(rules, actor, rules.now() + Ticks{1});
    }
    return actor;
}

} // namespace andon::rules
