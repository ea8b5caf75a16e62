#include "game/answers.hpp"
#include "game/quest_log.hpp"
#include "narration/wording.hpp"
#include "rules/core/clock.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/areas.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/lighting.hpp"
#include "rules/query/missiles.hpp"
#include "rules/query/odds.hpp"
#include "rules/query/senses.hpp"
#include "rules/query/stats.hpp"
#include "rules/query/story/dialogue.hpp"
#include "rules/query/story/quests.hpp"
#include "rules/query/story/tales.hpp"
#include "rules/query/story/towns.hpp"
#include "rules/story/progress.hpp"
#include "view/names.hpp"

namespace andon::game {

namespace {

using world::Actor;

int turns_until(const ReadContext& context, Ticks when) {
    return std::max(0, (when - context.now() + turns(1) - Ticks{1}).whole_turns());
}

view::CarriedItem carried(const ReadContext& context, const Actor& hero, const world::Item& item) {
    const content::Content& content = context.content;
    const view::Thing known = rules::as_known(context, rules::thing_of(content, item));
    view::CarriedItem shown{.letter = item.letter,
                            .looks_like = known.kind,
                            .name = view::an_item(content, known),
                            .count = item.count,
                            .worn = item.worn,
                            .lit = known.lit,
                            .beam = item.beam,
                            .ready_missile = rules::is_ready_missile(content, hero, item),
                            .handling = rules::handling_of(context, item),
                            .charges = item.charges,
                            .make = make_of(known),
                            .uncanny = known.uncanny,
                            .stored = item.stored};
    shown.use_verb = view::verb_for(content[known.kind], shown.handling);
    if (properties_of(content, item).light()) {
        shown.turns_left = turns_until(context, context.now() + rules::fuel_left(context, item));
    }
    for (const world::Cooldown& cooldown : item.cooldowns) {
        shown.rewinding = std::max(shown.rewinding, turns_until(context, cooldown.until));
    }
    if (item.sulks_until) {
        shown.sulking = std::max(1, turns_until(context, *item.sulks_until));
    }
    return shown;
}

view::HeroSheet sheet_of(const ReadContext& context, const Actor& hero) {
    const world::Player& player = context.world().player;
    const content::BodyTuning& body = context.tuning.body;
    view::HeroSheet sheet{.name = hero.name,
                          .role = player.role,
                          .pos = hero.pos,
                          .facing = hero.facing,
                          .hp = hero.hp,
                          .max_hp = hero.max_hp,
                          .level = player.level,
                          .xp = player.xp};
    if (player.level <= std::ssize(body.level_xp)) {
        sheet.next_level_xp = body.level_xp[player.level - 1];
    }
    sheet.money = player.money;
    sheet.ki = hero.ki;
    sheet.honour = player.standing.honour;
    sheet.skill_points = player.skill_points;
    sheet.reach = rules::reach_of(context.content, hero);
    sheet.stats = rules::stats_of(context.content, hero);
    sheet.light = context.brightness(hero.pos);
    sheet.hidden = hero.hidden_since.has_value();
    if (hero.hidden_since && context.terrain(hero.pos).is(content::TerrainTrait::water)) {
        sheet.breath = turns_until(context, *hero.hidden_since + turns(body.breath_turns));
    }
    sheet.winded_turns = turns_until(context, hero.winded_until);
    sheet.zone = context.level().zone_at(hero.pos);
    if (rules::is_disguised(context.content, hero)) {
        sheet.disguise_holds = rules::disguise_holds(context, hero, hero.pos);
        sheet.unmasked_turns = turns_until(context, hero.unmasked_until);
    }
    sheet.alarm_turns = turns_until(context, context.level().wary_until);
    sheet.rests_quickly = rules::rests_quickly(context, hero);
    for (const world::Condition& condition : hero.conditions) {
        sheet.conditions.push_back(
            {condition.kind, condition.lasting ? 0 : turns_until(context, condition.ends)});
    }
    for (const world::Item& item : hero.pack) {
        sheet.pack.push_back(carried(context, hero, item));
    }
    return sheet;
}

bool is_sought(const view::Objective& objective, const Actor& actor,
               content::CreatureRef looks_like) {
    if (looks_like != objective.target) {
        return false;
    }
    if (!objective.target_is_named) {
        return true;
    }
    return objective.task.tale ? actor.tale == objective.task.tale
                               : actor.quest == objective.task.quest;
}

std::vector<view::SeenCreature> creatures_seen(const ReadContext& context, const Actor& hero,
                                               const view::Objective* objective) {
    std::vector<view::SeenCreature> seen;
    for (const Actor* other : context.level().actors.within(rules::view_window(context, hero))) {
        if (other == &hero || !rules::hero_sees(context, *other)) {
            continue;
        }
        const content::CreatureRef kind = rules::apparent_kind(context, *other);
        view::SeenCreature creature{.handle = other->handle,
                                    .pos = other->pos,
                                    .looks_like = kind,
                                    .name = other->name.empty() ? context.content[kind].look.name
                                                                : other->name,
                                    .attitude = rules::attitude_of(context, *other),
                                    .awareness = other->mind.awareness,
                                    .after_hero = other->mind.is_after(hero.id),
                                    .facing = other->facing,
                                    .health = std::max(1, other->health())};
        for (const world::Condition& condition : other->conditions) {
            creature.conditions.push_back(condition.kind);
        }
        creature.talks = rules::can_be_spoken_to(context, *other);
        creature.servant = other->mind.master == hero.id;
        creature.witness = other->mind.reports_at.has_value();
        creature.has_own_name = !other->name.empty();
        creature.sought = objective != nullptr && is_sought(*objective, *other, kind);
        creature.winds_up = other->wind_up.has_value();
        creature.proof = kind == other->kind && rules::is_proof(context, *other);
        creature.inert = kind == other->kind && rules::is_inert(context, *other);
        seen.push_back(creature);
    }
    // Ties fall to reading order, so that the order says nothing of hidden ids.
    std::ranges::stable_sort(seen, {}, [&](const view::SeenCreature& each) {
        return squared_distance(hero.pos, each.pos);
    });
    return seen;
}

void draw_rings(const ReadContext& context, view::Knowledge& knowledge) {
    const std::vector<view::Ringing>& rings = knowledge.memory->rings;
    const int lasts = context.tuning.magic.ring_turns;
    for (const view::Ringing& ring : rings) {
        if (const int left = turns_until(context, ring.when + turns(lasts)); left > 0) {
            knowledge.rings.push_back({ring.centre, ring.radius, left * 100 / lasts});
        }
    }
    if (rings.size() < 2) {
        return;
    }
    const view::Ringing& smallest =
        *find_least(rings, [](const view::Ringing& ring) { return ring.radius; });
    for (const Pos pos :
         Rect::around(smallest.centre, smallest.radius).clipped(context.level().area())) {
        if (std::ranges::all_of(rings, [&](const view::Ringing& ring) {
                return within(ring.centre, pos, ring.radius) &&
                       !within(ring.centre, pos, ring.radius - 1);
            })) {
            knowledge.crossings.push_back(pos);
        }
    }
}

view::Objective objective_of(const ReadContext& context, const content::Goal& goal) {
    const world::Level& level = context.level();
    view::Objective objective{
        .place = level.key.place, .depth = level.key.depth, .text = narration::describe_goal(goal)};
    for (const Pos pos : goal.task == content::Task::reach ? level.area() : Rect{}) {
        if (context.terrain(pos).is(content::TerrainTrait::stairs)) {
            objective.goal = pos;
        }
    }
    return objective;
}

std::string whereabouts(const ReadContext& context, Pos pos) {
    const world::Level& level = context.level();
    if (const world::PlannedSite* town = rules::town_at(context, pos)) {
        return town->name;
    }
    if (level.is_scenario) {
        return "Practice ground";
    }
    return view::level_name(context.content, level.key);
}

} // namespace

view::Knowledge gather_knowledge(const ReadContext& context,
                                 std::optional<Grid<view::CellSight>> view) {
    const world::World& world = context.world();
    const Actor& hero = *context.hero();
    view::Knowledge knowledge{&context.content, &world.player.atlas,
                              &world.player.atlas.at(world.here), world.here};
    knowledge.whereabouts = whereabouts(context, hero.pos);
    knowledge.in_town = rules::town_at(context, hero.pos) != nullptr;
    knowledge.open_air = context.level().sky == world::Sky::open;
    knowledge.calendar = rules::calendar(context.content, world);
    knowledge.hero = sheet_of(context, hero);
    knowledge.sight = view ? std::move(*view) : rules::hero_view(context, hero);
    knowledge.aim = context.level().goal ? objective_of(context, *context.level().goal)
                                         : pursued_objective(context);
    knowledge.markers = find_markers(context);
    knowledge.creatures = creatures_seen(context, hero, knowledge.objective());
    std::ranges::copy_if(world.player.traces, std::back_inserter(knowledge.traces),
                         [&](const view::Trace& trace) { return !knowledge.sees(trace.pos); });
    draw_rings(context, knowledge);
    knowledge.tales = rules::tales_here(context);

    knowledge.conversation = show_conversation(context);
    knowledge.terms = world.story.plan.terms;
    knowledge.statistics = world.player.statistics;
    knowledge.score = rules::score(context.content, world);
    knowledge.ending = world.ending;
    knowledge.debug = world.debug;
    return knowledge;
}

} // namespace andon::game
