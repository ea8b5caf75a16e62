#include "rules/loop/beginning.hpp"

#include "gen/draft.hpp"
#include "gen/generator.hpp"
#include "gen/province_plan.hpp"
#include "gen/run_planner.hpp"
#include "gen/stamp.hpp"
#include "rules/core/light_field.hpp"
#include "rules/loop/engine.hpp"
#include "rules/loop/journey.hpp"
#include "rules/loop/population.hpp"
#include "rules/loop/scheduler.hpp"
#include "rules/mechanics/items/identification.hpp"
#include "rules/mechanics/memory.hpp"
#include "rules/mechanics/spawning.hpp"
#include "rules/query/stats.hpp"
#include "rules/story/quests.hpp"
#include "rules/story/tales.hpp"

namespace andon::rules {

namespace {

constexpr std::uint64_t play_stream = 2;
constexpr int town_outskirts = 4;

world::World empty_world(const Content& content, const Setup& setup, Rect area,
                         content::TerrainRef bedrock) {
    world::World world;
    world.seed = setup.seed;
    world.debug = setup.debug;
    world.rng = Rng{setup.seed, play_stream};
    world.season = world.rng.below(static_cast<int>(content.tuning.clock.seasons.size()));
    world.lanterns = content.tuning.clock.lanterns;
    world.here = {content.overworld};
    world.player.standing.honour = content.tuning.honour.start;
    deal_appearances(content, world);
    world.player.role = content.find<content::ClassDef>(setup.role);
    if (!world.player.role) {
        throw Failure("there is no class \"" + setup.role + "\"");
    }
    world::Level& level = world.levels[world.here];
    level.key = world.here;
    level.bedrock = bedrock;
    level.terrain = {area.width, area.height};
    return world;
}

/// The origin's or the class's, in keeping with the vow.
std::vector<content::Stock> kit_of(const ReadContext& rules, const content::ClassDef& role) {
    using content::Forbidden;
    const view::TermsInForce& terms = rules.world().story.plan.terms;
    std::vector<content::Stock> kit =
        terms.origin ? rules.content[terms.origin].kit : rules.content[role.body].carries;
    const auto forbids = [&](Forbidden what) {
        return terms.vow && rules.content[terms.vow].forbids.has(what);
    };
    std::erase_if(kit, [&](const content::Stock& stock) {
        const std::optional<content::Slot> slot = rules.content[stock.item].slot;
        return (slot == content::Slot::weapon && forbids(Forbidden::weapons)) ||
               (slot == content::Slot::body && forbids(Forbidden::armour));
    });
    for (content::Stock& stock : kit) {
        const bool is_lantern = rules.content[stock.item].is(ItemTrait::lantern);
        stock.lit = !forbids(Forbidden::flame) &&
                    (stock.lit || (is_lantern && forbids(Forbidden::darkness)));
    }
    return kit;
}

void add_hero(RuleContext& rules, const Setup& setup, Pos pos,
              const std::optional<content::Puzzle>& puzzle = {}) {
    // Known beforehand, so that the kit's timers go to the player's queue and its coins to the
    // purse.
    rules.player.actor = ActorId{rules.world().last_actor}.issue();
    const content::ClassDef& role = rules.content[rules.player.role];
    // One knows one's own kit.
    const content::OriginRef origin = rules.story().plan.terms.origin;
    const std::vector<content::Stock> kit = puzzle ? puzzle->kit : kit_of(rules, role);
    for (const content::Stock& stock : kit) {
        if (const content::ItemRef* appearance = find_in(rules.world().appearances, stock.item)) {
            rules.player.learning.clues[*appearance].known_as = stock.item;
        }
    }
    Actor& hero = spawn_creature(rules, {.kind = role.body,
                                         .pos = pos,
                                         .asleep = false,
                                         .facing = Direction::south,
                                         .name = setup.name,
                                         .kit = kit});
    const std::vector<content::SkillRef> skills =
        origin ? rules.content[origin].skills.value_or(role.skills) : role.skills;
    for (const content::SkillRef skill : puzzle ? puzzle->skills : skills) {
        ++hero.skills[skill];
    }
    feel_tales(rules, hero);
    hero.ki = stats_of(rules.content, hero).ki;
}

void begin_quests(RuleContext& rules, std::span<const content::QuestRef> quests) {
    start_clocks(rules);
    for (const content::QuestRef quest : quests) {
        begin_quest(rules, quest);
    }
    look_around(rules);
}

world::World planned_world(const Content& content, const Setup& setup, const world::RunPlan& plan,
                           Rect area, content::TerrainRef bedrock) {
    world::World world = empty_world(content, setup, area, bedrock);
    world.story.plan = plan;
    for (const view::DeadHero& hero : setup.ghosts) {
        world.player.chronicle.ghosts.push_back({hero});
    }
    return world;
}

/// The hero is made on a threshold of one cell, which is gone once they have come down from it.
world::World descent_world(const Content& content, const Setup& setup, const world::RunPlan& plan,
                           const Observer& observer) {
    const content::Descent& descent = *plan.descent(content);
    const content::TerrainRef floor = content.tuning.legend.at('.').terrain;
    world::World world = planned_world(content, setup, plan, {0, 0, 1, 1}, floor);
    world.lanterns = descent.lanterns;
    const view::LevelKey threshold = world.here;

    LightField light{content, world.levels.at(threshold)};
    Engine rules{content, world, light, observer};
    add_hero(rules, setup, {});
    travel_to(rules, {descent.place}, 0);
    rules.set_terrain(rules.hero()->pos, gen::recipe_of(content, world.here, plan).floor);
    std::erase_if(rules.level().stairs,
                  [&](const world::Stair& stair) { return stair.to == threshold; });
    world.levels.erase(threshold);
    begin_quests(rules, descent.quests);
    return world;
}

} // namespace

world::World campaign_world(const Content& content, const Setup& setup, const Observer& observer) {
    const world::RunPlan plan = gen::draw_plan(
        content, view::resolve(content, setup.terms, content.find<content::ClassDef>(setup.role)),
        setup.seed);
    if (plan.descent(content) != nullptr) {
        return descent_world(content, setup, plan, observer);
    }
    const view::LevelKey key{content.overworld};
    const content::RecipeDef& recipe = gen::recipe_of(content, key, plan);
    gen::Province province = gen::plan_province(content, setup.seed, key, plan);
    world::World world =
        planned_world(content, setup, plan, {0, 0, recipe.width, recipe.height}, recipe.wall);
    world::Level& level = world.levels.at(key);
    level.sky = recipe.open_air ? world::Sky::open : world::Sky::none;
    level.stairs = province.stairs;
    level.plan = std::move(province.plan);

    LightField light{content, level};
    Engine rules{content, world, light, observer};
    make_chunks_round(rules, province.start);
    add_hero(rules, setup, province.start);
    begin_quests(rules, content.tuning.start.quests);
    // The hero knows the town, where anyone can point the way to each of the places.
    reveal_terrain(rules, level.plan->sites.front().area.grown(town_outskirts));
    for (const world::Stair& stair : level.stairs) {
        world.player.atlas.at(key).exits[stair.pos] = stair.to;
    }
    if (content.tuning.start.place != content.overworld) {
        travel_to(rules, {content.tuning.start.place}, 0);
        look_around(rules);
    }
    return world;
}

world::World scenario_world(const Content& content, const Setup& setup,
                            const content::VaultDef& map, const Observer& observer) {
    const gen::Draft draft = gen::draft_of_drawing(content, map, setup.seed);
    // A drawn map has an origin, a vow and a telling if it is given them, but never a campaign.
    view::TermsInForce terms =
        view::resolve(content, setup.terms, content.find<content::ClassDef>(setup.role));
    terms.campaign = {};
    world::World world = planned_world(content, setup, gen::draw_plan(content, terms, setup.seed),
                                       draft.area(), content.tuning.legend.at('#').terrain);
    world::Level& level = world.levels.at(world.here);
    level.is_scenario = true;
    level.graves.kinds = map.risen;
    level.sky = map.light == content::Lighting::even ? world::Sky::even : world::Sky::none;

    LightField light{content, level};
    Engine rules{content, world, light, observer};
    populate(rules, draft);
    if (draft.start) {
        add_hero(rules, setup, *draft.start, map.puzzle);
    }
    if (map.puzzle) {
        level.goal = map.puzzle->goal;
        reveal_terrain(rules, level.area(), true);
    }
    look_around(rules);
    return world;
}

} // namespace andon::rules
