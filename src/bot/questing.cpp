// Where to go: through each level, and on to the objective.
#include "bot/concerns.hpp"

namespace andon::bot {

namespace {

using content::Verb;
using view::Objective;

constexpr int turns_for_a_level = 700;

/// A camp is not walked into for the sake of what lies beyond it.
bool is_near_a_crowd(const BotContext& context) {
    constexpr int crowd = 3;
    return context.is_careful() &&
           std::ranges::count_if(context.known.creatures, [&](const SeenCreature& other) {
               return other.attitude == view::Attitude::hostile && context.steps_to(other) <= 7;
           }) >= crowd;
}

Decision explore_level(BotContext& context) {
    const view::LevelKey level = context.known.level;
    if (context.known.on_overworld() || context.memory.explored.contains(level) ||
        context.memory.turns_on[level] > turns_for_a_level) {
        return std::nullopt;
    }
    const Objective* objective = context.known.objective();
    if (is_near_a_crowd(context) && objective != nullptr &&
        pilot::exit_towards(context.known, {objective->place, objective->depth}) &&
        level != view::LevelKey{objective->place, objective->depth}) {
        context.memory.explored.insert(level);
        return std::nullopt;
    }
    Decision step = first_decision(context, explore_here, clear_the_way);
    if (!step && context.known.creatures.empty()) {
        context.memory.explored.insert(level);
    }
    return step;
}

/// Walks the cells that every ring passes through, and rings again from each new quarter.
Decision seek_buried_item(BotContext& context) {
    constexpr int new_quarter = 8;
    LevelState& here = context.memory.here;
    if (!context.known.rings.empty() &&
        (here.rings.empty() || here.rings.back().centre != context.known.rings.back().centre)) {
        here.rings.push_back(context.known.rings.back());
    }
    const bool moved_on = std::ranges::none_of(here.rings, [&](const view::BellRing& ring) {
        return within(ring.centre, context.hero.pos, new_quarter);
    });
    if (moved_on && here.rings.size() < 3) {
        if (const Decision ringing = context.use_item_that(seeks)) {
            return ringing;
        }
    }
    const auto path = pilot::route_to_nearest(context.known, [&](Pos pos) {
        return pos != context.hero.pos && !here.visited.contains(pos) &&
               std::ranges::all_of(here.rings, [&](const view::BellRing& ring) {
                   return distance(ring.centre, pos) == ring.radius;
               });
    });
    if (!path) {
        here.rings.clear();
    }
    return path ? go_to(context, path->front()) : std::nullopt;
}

/// Everything has been seen and the target has not, so it must have moved.
Decision search_again(BotContext& context) {
    LevelState& here = context.memory.here;
    for (const Pos pos : context.known.sight.area()) {
        if (context.known.sees(pos)) {
            here.searched.insert(pos);
        }
    }
    here.searches_until = context.now + 2;
    const auto path = pilot::route_to_nearest(
        context.known, [&](Pos pos) { return !here.searched.contains(pos); });
    if (!path) {
        here.searched.clear();
    }
    return path ? go_to(context, path->front()) : std::nullopt;
}

Decision do_objective(BotContext& context) {
    if (context.known.objective() == nullptr) {
        return std::nullopt;
    }
    const Objective& objective = *context.known.objective();
    const view::LevelKey level{objective.place, objective.depth};
    if (context.known.level != level) {
        return go_to(context, level);
    }
    const SeenCreature* target =
        find_where(context.known.creatures, [](const SeenCreature& other) { return other.sought; });
    if (target != nullptr && objective.verb == Verb::talk) {
        return approach_and_talk(context, *target).value_or(action::Wait{});
    }
    if (objective.verb == Verb::fetch && objective.goal == context.hero.pos) {
        return action_of(pilot::take(objective.item)(context.known));
    }
    Decision step = objective.goal ? go_to(context, *objective.goal) : std::nullopt;
    if (!step && !context.known.on_overworld()) {
        step = explore_here(context);
        if (!step && objective.target && target == nullptr) {
            step = search_again(context);
        }
    }
    if (!step && objective.verb == Verb::fetch) {
        step = seek_buried_item(context);
    }
    return step;
}

/// An errand that is at hand is not put off until the level has been explored.
Decision run_errand(BotContext& context) {
    const Objective* objective = context.known.objective();
    if (objective == nullptr || !objective->task.quest ||
        !context.content[objective->task.quest].side) {
        return std::nullopt;
    }
    const bool at_hand = objective->verb == Verb::talk
                             ? std::ranges::any_of(context.known.creatures, &SeenCreature::sought)
                             : objective->goal.has_value();
    return at_hand ? do_objective(context) : std::nullopt;
}

/// A scenario is won on its stairs, or else by finding every foe.
Decision pursue_goal(BotContext& context) {
    if (!context.memory.goal) {
        return std::nullopt;
    }
    if (context.memory.goal->task == content::Task::defeat) {
        return search_again(context);
    }
    const auto path = pilot::route_to_nearest(context.known, [&](Pos pos) {
        return context.known.terrain(pos)->is(content::TerrainTrait::stairs);
    });
    if (!path || path->empty()) {
        return std::nullopt;
    }
    const bool would_be_seen = context.memory.goal->unseen && context.is_careful() &&
                               contains(context.queries.watched_cells(), path->back());
    return would_be_seen ? action::Wait{} : go_to(context, path->front());
}

/// A foe that drops out of sight is still made for, or the bot would dither at the light's edge.
Decision chase_last_foe(BotContext& context) {
    std::optional<Pos>& last_foe = context.memory.here.last_foe;
    Decision step = last_foe ? go_to(context, *last_foe) : std::nullopt;
    if (!step) {
        last_foe.reset();
    }
    return step;
}

/// With hazards on every side there is no route at all, and one of them must be crossed.
Decision break_out(BotContext& context) {
    constexpr int patience = 30;
    if (context.memory.here.commands_there < patience) {
        return std::nullopt;
    }
    const Direction way = context.memory.rng.pick(all_directions);
    const content::TerrainDef* ground = context.known.terrain(context.hero.pos + way);
    return ground != nullptr && ground->is_walkable() ? Decision{action::Step{{way}}}
                                                      : std::nullopt;
}

Decision keep_roaming(BotContext& context) {
    const bool sees_target = std::ranges::any_of(context.known.creatures, &SeenCreature::sought);
    if (sees_target || !std::holds_alternative<purpose::Roam>(context.memory.here.purpose)) {
        return std::nullopt;
    }
    return roam(context);
}

} // namespace

view::Action advance_quest(BotContext& context) {
    Decision step = first_decision(context, pursue_goal, break_deadlock, chase_last_foe,
                                   keep_roaming, choose_task, take_gift, visit_town, run_errand,
                                   explore_level, do_objective, clear_the_way, roam, break_out);
    if (!step) {
        return action::Wait{};
    }
    if (const auto* walk = std::get_if<action::Step>(&*step)) {
        const SeenCreature* ahead = context.known.creature_at(context.hero.pos + walk->way);
        if (ahead != nullptr && will_not_budge(context, *ahead)) {
            step = action::Strike{{ahead->pos}};
        }
    }
    return context.if_possible(*step).value_or(action::Wait{});
}

} // namespace andon::bot
