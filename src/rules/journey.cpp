#include "rules/journey.hpp"

#include "gen/generator.hpp"
#include "rules/actions/movement.hpp"
#include "rules/belongings.hpp"
#include "rules/narration.hpp"
#include "rules/population.hpp"
#include "rules/scheduler.hpp"
#include "rules/story/tales.hpp"
#include "rules/story/towns.hpp"
#include "view/knowledge.hpp"

namespace andon::rules {

namespace {

std::vector<Actor> take_followers(Turn& turn, const Actor& hero) {
    // It finds its own way, and there is only one of it.
    for (const Actor* other : turn.level().actors.all()) {
        if (other->kind == turn.tuning.tales.hunter) {
            turn.level().actors.remove(other->id);
        }
    }
    std::vector<Actor> followers;
    for (const Actor* other :
         turn.level().actors.within(Rect::around(hero.pos, turn.tuning.senses.follow_within))) {
        const world::Mind& mind = other->mind;
        // Whoever the quest log speaks of keeps to the level that it names.
        const bool hunts =
            mind.awareness == Awareness::hunting && mind.lead && mind.lead->quarry == hero.id;
        if ((hunts || mind.master == hero.id) && !mind.vessel && !other->quest && !other->tale &&
            !turn.kind_of(*other).traits.has_any({CreatureTrait::rooted, CreatureTrait::unique}) &&
            turn.has_line_of_sight(other->pos, hero.pos)) {
            followers.push_back(turn.level().actors.remove(other->id));
        }
    }
    return followers;
}

void make_level(Turn& turn, const gen::Draft& draft, view::LevelKey key) {
    const content::RecipeDef& recipe = gen::recipe_of(turn.content, key);
    world::Level& level = turn.world().levels[key];
    level.key = key;
    level.sky = recipe.open_air ? world::Sky::open : world::Sky::none;
    level.bedrock = recipe.wall;
    level.terrain = {recipe.width, recipe.height};
    level.stairs = draft.stairs;
    level.rooms = draft.rooms;
    turn.switch_to(key);
    populate(turn, draft);
}

Pos arrival_cell(const world::Level& level, view::LevelKey from, int stair_number) {
    return find_least(level.stairs,
                      [&](const world::Stair& stair) {
                          return std::pair{stair.to != from, stair.number != stair_number};
                      })
        ->pos;
}

void admit(Turn& turn, Actor follower, const Actor& hero) {
    const std::optional<Pos> pos = vacancy_near(turn, hero.pos);
    if (!pos) {
        return;
    }
    follower.pos = follower.mind.home = *pos;
    const bool serves = follower.mind.master == hero.id;
    follower.mind.lead =
        serves ? std::nullopt : std::optional{world::Lead{hero.id, hero.pos, turn.now()}};
    follower.mind.patrol.clear();
    follower.mind.errand.reset();
    follower.mind.sought_at.reset();
    Actor& actor = turn.level().actors.add(std::move(follower));
    schedule_turn(turn, actor, turn.now() + turns(1) + Ticks{1});
    for (const Item& item : actor.pack) {
        schedule_expiry(turn, actor.id, item);
    }
    for (const world::Condition& condition : actor.conditions) {
        if (condition.next_tick >= turn.now()) {
            turn.schedule(turn.level().queue, condition.next_tick,
                          world::event::ConditionTicks{actor.id, condition.kind});
        }
    }
    turn.light().touch(actor.pos);
    tell(turn, sentence(turn, actor, serves ? "follow you." : "follow you!"),
         serves ? Tone::plain : Tone::warning);
}

} // namespace

void travel_to(Turn& turn, view::LevelKey destination, int stair_number) {
    const view::LevelKey origin = turn.level().key;
    std::optional<gen::Draft> draft;
    if (!turn.world().levels.contains(destination)) {
        draft =
            gen::make_level(turn.content, turn.world().seed,
                            {destination, circumstances(turn, turn.hero())}, turn.world().dealt);
    }
    std::vector<Actor> followers = take_followers(turn, *turn.hero());
    Actor traveller = turn.level().actors.remove(turn.player.actor);
    if (draft) {
        make_level(turn, *draft, destination);
    } else {
        turn.switch_to(destination);
        catch_up(turn);
    }

    const Pos stair = turn.level().stairs.empty()
                          ? traveller.pos
                          : arrival_cell(turn.level(), origin, stair_number);
    make_chunks_round(turn, stair);
    keep_town_hours(turn);
    haunt_level(turn);
    if (Actor* loiterer = turn.level().actors.at(stair)) {
        if (const std::optional<Pos> aside = vacancy_near(turn, stair)) {
            turn.move(*loiterer, *aside);
        } else {
            turn.level().actors.remove(loiterer->id);
        }
    }
    traveller.pos = stair;
    const Actor& hero = turn.level().actors.add(std::move(traveller));
    turn.light().touch(stair);
    turn.player.traces.clear();

    const std::string& arrival = turn.content[destination.place].arrival;
    const bool first_sight = draft && destination.depth == 1 && !arrival.empty();
    tell(turn, view::level_name(turn.content, destination) + (first_sight ? ". " + arrival : "."));
    if (first_sight) {
        turn.notices.emplace_back(
            view::Milestone{"entered " + turn.content[destination.place].name});
    }
    for (Actor& follower : followers) {
        admit(turn, std::move(follower), hero);
    }
}

} // namespace andon::rules
