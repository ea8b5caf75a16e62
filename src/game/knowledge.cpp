#include "game/answers.hpp"
#include "rules/actions/actions.hpp"
#include "rules/actions/throwing.hpp"
#include "rules/belongings.hpp"
#include "rules/body.hpp"
#include "rules/clock.hpp"
#include "rules/combat.hpp"
#include "rules/guises.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"
#include "rules/progress.hpp"
#include "rules/senses.hpp"
#include "rules/society.hpp"
#include "rules/story/dialogue.hpp"
#include "rules/story/quest_log.hpp"
#include "rules/story/tales.hpp"
#include "rules/story/towns.hpp"

namespace andon::game {

namespace {

using world::Actor;

int turns_until(const Setting& setting, Ticks when) {
    return std::max(0, (when - setting.now() + turns(1) - Ticks{1}).whole_turns());
}

view::CarriedItem carried(const Setting& setting, const Actor& hero, const world::Item& item) {
    const content::Content& content = setting.content;
    return {item.letter,
            rules::apparent_item(setting, item.kind),
            rules::an_item(setting, item),
            item.count,
            item.worn,
            rules::is_lit(content, item),
            rules::is_ready_missile(content, hero, item),
            content[item.kind].light
                ? turns_until(setting, setting.now() + rules::fuel_left(setting, item))
                : 0,
            rules::use_verb(setting, item),
            item.charges,
            turns_until(setting, item.rewound)};
}

view::HeroSheet sheet_of(const Setting& setting, const Actor& hero) {
    const world::Player& player = setting.world().player;
    const content::BodyTuning& body = setting.tuning.body;
    view::HeroSheet sheet{hero.name,   player.role,  hero.pos, hero.hp,
                          hero.max_hp, player.level, player.xp};
    if (player.level <= std::ssize(body.level_xp)) {
        sheet.next_level_xp = body.level_xp[player.level - 1];
    }
    sheet.money = player.money;
    sheet.ki = hero.ki;
    sheet.honour = player.standing.honour;
    sheet.skill_points = player.skill_points;
    sheet.reach = rules::reach_of(setting.content, hero);
    sheet.prowess = rules::prowess_of(setting.content, hero);
    sheet.light = setting.brightness(hero.pos);
    sheet.hidden = hero.hidden_since.has_value();
    if (hero.hidden_since && setting.terrain(hero.pos).is(content::TerrainTrait::water)) {
        sheet.breath = turns_until(setting, *hero.hidden_since + turns(body.breath_turns));
    }
    sheet.winded_turns = turns_until(setting, hero.winded_until);
    sheet.zone = setting.level().zone_at(hero.pos);
    if (rules::disguise_of(setting.content, hero)) {
        sheet.disguise_holds = rules::disguise_holds(setting, hero, hero.pos);
    }
    for (const world::Condition& condition : hero.conditions) {
        sheet.conditions.push_back(
            {condition.kind, condition.lasting ? 0 : turns_until(setting, condition.ends)});
    }
    for (const world::Item& item : hero.pack) {
        sheet.pack.push_back(carried(setting, hero, item));
    }
    return sheet;
}

std::vector<view::SeenCreature> creatures_seen(const Setting& setting, const Actor& hero) {
    std::vector<view::SeenCreature> seen;
    for (const Actor* other : setting.level().actors.within(rules::view_window(setting, hero))) {
        if (other == &hero || !rules::hero_sees(setting, *other)) {
            continue;
        }
        const content::CreatureRef kind = rules::apparent_kind(setting, *other);
        view::SeenCreature creature{other->pos,
                                    kind,
                                    other->name.empty() ? setting.content[kind].look.name
                                                        : other->name,
                                    rules::attitude_of(setting, *other),
                                    other->mind.awareness,
                                    other->mind.lead && other->mind.lead->quarry == hero.id,
                                    other->facing,
                                    std::max(1, other->health())};
        for (const world::Condition& condition : other->conditions) {
            creature.conditions.push_back(condition.kind);
        }
        creature.talks = rules::can_be_spoken_to(setting, *other);
        creature.servant = other->mind.master == hero.id;
        creature.witness = other->mind.reports_at.has_value();
        seen.push_back(creature);
    }
    // Ties fall to reading order, so that the order says nothing of hidden ids.
    std::ranges::stable_sort(seen, {}, [&](const view::SeenCreature& each) {
        return squared_distance(hero.pos, each.pos);
    });
    return seen;
}

void draw_rings(const Setting& setting, view::Knowledge& knowledge) {
    const std::vector<view::Ringing>& rings = knowledge.memory->rings;
    const int lasts = setting.tuning.magic.ring_turns;
    for (const view::Ringing& ring : rings) {
        if (const int left = turns_until(setting, ring.when + turns(lasts)); left > 0) {
            knowledge.rings.push_back({ring.centre, ring.radius, left * 100 / lasts});
        }
    }
    if (rings.size() < 2) {
        return;
    }
    const view::Ringing& smallest =
        *find_least(rings, [](const view::Ringing& ring) { return ring.radius; });
    for (const Pos pos :
         Rect::around(smallest.centre, smallest.radius).clipped(setting.level().area())) {
        if (std::ranges::all_of(rings, [&](const view::Ringing& ring) {
                return within(ring.centre, pos, ring.radius) &&
                       !within(ring.centre, pos, ring.radius - 1);
            })) {
            knowledge.crossings.push_back(pos);
        }
    }
}

std::string whereabouts(const Setting& setting, Pos pos) {
    const world::Level& level = setting.level();
    if (const world::PlannedSite* town = rules::town_at(setting, pos)) {
        return town->name;
    }
    if (!level.plan && level.key.place == setting.tuning.start.place) {
        return "Practice ground";
    }
    return view::level_name(setting.content, level.key);
}

} // namespace

view::Knowledge gather_knowledge(const Setting& setting,
                                 std::optional<Grid<view::CellSight>> view) {
    const world::World& world = setting.world();
    const Actor& hero = *setting.hero();
    view::Knowledge knowledge{&setting.content, &world.player.atlas,
                              &world.player.atlas.at(world.here), world.here};
    knowledge.whereabouts = whereabouts(setting, hero.pos);
    knowledge.open_air = setting.level().sky == world::Sky::open;
    knowledge.calendar = rules::calendar(setting.content, world);
    knowledge.hero = sheet_of(setting, hero);
    knowledge.sight = view ? std::move(*view) : rules::hero_view(setting, hero);
    knowledge.creatures = creatures_seen(setting, hero);
    std::ranges::copy_if(world.player.traces, std::back_inserter(knowledge.traces),
                         [&](const view::Trace& trace) { return !knowledge.sees(trace.pos); });
    draw_rings(setting, knowledge);
    knowledge.tales = rules::tales_here(setting);
    knowledge.aim = rules::pursued_objective(setting);
    knowledge.conversation = show_conversation(setting);
    knowledge.statistics = world.player.statistics;
    knowledge.score = rules::score(setting.content, world);
    knowledge.ending = world.ending;
    knowledge.debug = world.debug;
    return knowledge;
}

} // namespace andon::game
