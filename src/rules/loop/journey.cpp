#include "rules/loop/journey.hpp"

#include "gen/draft.hpp"
#include "gen/generator.hpp"
#include "rules/core/timers.hpp"
#include "rules/loop/population.hpp"
#include "rules/loop/scheduler.hpp"
#include "rules/mechanics/movement.hpp"
#include "rules/query/ground.hpp"
#include "rules/story/great_tales.hpp"
#include "rules/story/lasting/ghosts.hpp"
#include "rules/story/tales.hpp"
#include "rules/story/towns.hpp"

namespace andon::rules {

namespace {

std::vector<Actor> take_followers(RuleContext& rules, const Actor& hero) {
    // A stalker finds its own way, and there is only one of it.
    for (const Actor* other : rules.level().actors.all()) {
        if (rules.kind_of(*other).stalks) {
            rules.level().actors.remove(other->id);
        }
    }
    std::vector<Actor> followers;
    for (const Actor* other :
         rules.level().actors.within(Rect::around(hero.pos, rules.tuning.senses.follow_within))) {
        const world::Mind& mind = other->mind;
        // Whoever the quest log speaks of keeps to the level that it names.
        if ((mind.is_hunting(hero.id) || mind.master == hero.id) && !mind.vessel && !other->quest &&
            !other->tale &&
            !rules.kind_of(*other).traits.has_any({CreatureTrait::rooted, CreatureTrait::unique}) &&
            rules.has_line_of_sight(other->pos, hero.pos)) {
            followers.push_back(rules.level().actors.remove(other->id));
        }
    }
    return followers;
}

void make_level(RuleContext& rules, const gen::Draft& draft, view::LevelKey key) {
    const content::RecipeDef& recipe = gen::recipe_of(rules.content, key, rules.story().plan);
    world::Level& level = rules.world().levels[key];
    level.key = key;
    level.sky = recipe.open_air ? world::Sky::open : world::Sky::none;
    level.bedrock = recipe.wall;
    level.terrain = {recipe.width, recipe.height};
    level.stairs = draft.stairs;
    level.rooms = draft.rooms;
    level.graves.kinds = rules.content[key.place].risen;
    rules.switch_to(key);
    populate(rules, draft);
}

Pos arrival_cell(const world::Level& level, view::LevelKey from, int stair_number) {
    return find_least(level.stairs,
                      [&](const world::Stair& stair) {
                          return std::pair{stair.to != from, stair.number != stair_number};
                      })
        ->pos;
}

void admit(RuleContext& rules, Actor follower, const Actor& hero, view::LevelKey origin) {
    const std::optional<Pos> pos = vacancy_near(rules, hero.pos);
    if (!pos) {
        // It waits where it was, and its turn is still in that level's queue.
        rules.world().levels.at(origin).actors.add(std::move(follower));
        return;
    }
    follower.wind_up.reset();
    follower.pos = follower.mind.home = *pos;
    const bool serves = follower.mind.master == hero.id;
    follower.mind.lead =
        serves ? std::nullopt : std::optional{world::Lead{hero.id, hero.pos, rules.now()}};
    follower.mind.strategies.forget_places();
    follower.mind.route.reset();

    Actor& actor = rules.level().actors.add(std::move(follower));
    schedule_turn(rules, actor, rules.now() + turns(1) + Ticks{1});
    for (const Item& item : actor.pack) {
        schedule_expiry(rules, actor.id, item);
    }
    for (const world::Condition& condition : actor.conditions) {
        if (condition.next_tick >= rules.now()) {
            rules.schedule(rules.level().queue, condition.next_tick,
                           world::event::ConditionTicks{actor.id, condition.kind});
        }
    }
    rules.light().touch(actor.pos);
    rules.emit(fact::Followed{actor.id, serves});
}

} // namespace

void travel_to(RuleContext& rules, view::LevelKey destination, int stair_number) {
    const view::LevelKey origin = rules.level().key;
    std::optional<gen::Draft> draft;
    if (!rules.world().levels.contains(destination)) {
        draft =
            gen::make_level(rules.content, rules.world().seed,
                            {destination, circumstances(rules, rules.hero())}, rules.world().dealt);
    }
    std::vector<Actor> followers = take_followers(rules, *rules.hero());
    Actor traveller = rules.level().actors.remove(rules.player.actor);
    if (draft) {
        make_level(rules, *draft, destination);
    } else {
        rules.switch_to(destination);
        catch_up(rules);
    }

    const Pos stair = rules.level().stairs.empty()
                          ? traveller.pos
                          : arrival_cell(rules.level(), origin, stair_number);
    make_chunks_round(rules, stair);
    keep_town_hours(rules);
    haunt_level(rules);
    if (Actor* loiterer = rules.level().actors.at(stair)) {
        if (const std::optional<Pos> aside = vacancy_near(rules, stair)) {
            move_actor(rules, *loiterer, *aside, fact::Gait::shifted);
        } else {
            rules.level().actors.remove(loiterer->id);
        }
    }
    traveller.pos = stair;
    const Actor& hero = rules.level().actors.add(std::move(traveller));
    rules.light().touch(stair);
    rules.player.traces.clear();
    rules.player.glimpses.clear();

    rules.emit(fact::LevelEntered{destination, draft.has_value()});
    for (Actor& follower : followers) {
        admit(rules, std::move(follower), hero, origin);
    }
    if (draft) {
        lead_tales_on(rules);
        raise_ghosts(rules);
    }
}

} // namespace andon::rules
