// Where to go: through each level, round the shops, and on to the objective.
#include "bot/concerns.hpp"

#include <fmt/core.h>

namespace andon::bot {

namespace {

using content::Verb;
using view::Objective;

constexpr int turns_for_a_level = 700;
constexpr int turns_between_shopping = 2500;
constexpr int turns_in_town = 150;

/// Goes on with an errand for as long as its purpose is the same.
Decision pursue(BotContext& look, const std::string& purpose,
                const std::function<pilot::AutoAction()>& begin) {
    LevelWits& here = look.memory.here;
    if (here.purpose != purpose) {
        pilot::AutoAction errand = begin();
        const Decision step = action_of(errand(look.known));
        if (step) {
            here.purpose = purpose;
            here.errand = std::move(errand);
        }
        return step;
    }
    const Decision step = action_of(here.errand(look.known));
    here.purpose = step ? purpose : "";
    return step;
}

Decision go_to(BotContext& look, Pos goal) {
    return pursue(look, fmt::format("{},{}", goal.x, goal.y),
                  [&] { return pilot::travel_to(goal); });
}

/// A camp is not walked into for the sake of what lies beyond it.
bool is_near_a_crowd(const BotContext& look) {
    constexpr int crowd = 3;
    return look.is_prudent() &&
           std::ranges::count_if(look.known.creatures, [&](const SeenCreature& other) {
               return other.attitude == view::Attitude::hostile && look.steps_to(other) <= 7;
           }) >= crowd;
}

Decision explore_here(BotContext& look) {
    return pursue(look, "explore", [] { return pilot::explore({true, true, true}); });
}

bool will_not_budge(const BotContext& look, const SeenCreature& other) {
    return other.attitude == view::Attitude::hostile ||
           look.kind_of(other).is(content::CreatureTrait::rooted);
}

/// Someone asleep in a doorway stops an errand as surely as a wall does.
Decision clear_the_way(const BotContext& look) {
    const SeenCreature* blocker = find_where(look.known.creatures, [&](const SeenCreature& other) {
        return look.steps_to(other) == 1 && will_not_budge(look, other);
    });
    return blocker != nullptr ? look.if_possible(action::Strike{{blocker->pos}}) : std::nullopt;
}

Decision approach_and_talk(BotContext& look, const SeenCreature& other) {
    if (const Decision talk = look.if_possible(action::Talk{{other.pos}})) {
        int& spoke = look.memory.spoke_at[other.name];
        return std::exchange(spoke, look.now) == look.now ? action::Wait{} : *talk;
    }
    return look.steps_to(other) > 1 ? go_to(look, other.pos) : std::nullopt;
}

Decision visit_town(BotContext& look) {
    BotMemory& memory = look.memory;
    if (!look.is_prudent() || look.known.level.place != look.content.tuning.start.place) {
        return std::nullopt;
    }
    const bool in_town = look.known.whereabouts != view::level_name(look.content, look.known.level);
    if (look.now - memory.shopped_at > turns_between_shopping ||
        (in_town && look.now - memory.shopped_at > 2 * turns_in_town)) {
        std::vector<view::Landmark> towns = look.queries.landmarks();
        if (in_town) {
            memory.shopped_at = look.now;
        } else if (look.hero.money >= 100 && !towns.empty()) {
            return go_to(look, towns.front().pos);
        }
    }
    if (!in_town || look.now - memory.shopped_at > turns_in_town || memory.shopped_at == 0) {
        return std::nullopt;
    }
    const SeenCreature* stranger = find_where(look.known.creatures, [&](const SeenCreature& other) {
        return other.talks && other.attitude == view::Attitude::peaceful &&
               memory.spoke_at[other.name] < memory.shopped_at;
    });
    if (const Decision step =
            stranger != nullptr ? approach_and_talk(look, *stranger) : std::nullopt) {
        return step;
    }
    // Shopkeepers are indoors, so it looks in at each door that is still shut.
    const auto path = pilot::route_to_nearest(look.known, [&](Pos pos) {
        return steps_between(pos, look.hero.pos) < chunk_side &&
               look.known.terrain(pos)->is(content::TerrainTrait::door) &&
               !memory.here.trodden.contains(pos) && pos != look.hero.pos;
    });
    return path ? go_to(look, path->front()) : std::nullopt;
}

Decision look_round_level(BotContext& look) {
    const view::LevelKey level = look.known.level;
    if (level.place == look.content.tuning.start.place || look.memory.explored.contains(level) ||
        look.memory.turns_on[level] > turns_for_a_level) {
        return std::nullopt;
    }
    const Objective* aim = look.known.objective();
    if (is_near_a_crowd(look) && aim != nullptr &&
        pilot::exit_towards(look.known, {aim->place, aim->depth}) &&
        level != view::LevelKey{aim->place, aim->depth}) {
        look.memory.explored.insert(level);
        return std::nullopt;
    }
    Decision step = explore_here(look);
    step = step ? step : clear_the_way(look);
    if (!step && look.known.creatures.empty()) {
        look.memory.explored.insert(level);
    }
    return step;
}

/// Walks the cells that every ring passes through, and rings again from each new quarter.
Decision dig(BotContext& look) {
    constexpr int new_quarter = 8;
    LevelWits& here = look.memory.here;
    if (!look.known.rings.empty() &&
        (here.rings.empty() || here.rings.back().centre != look.known.rings.back().centre)) {
        here.rings.push_back(look.known.rings.back());
    }
    const bool moved_on = std::ranges::none_of(here.rings, [&](const view::BellRing& ring) {
        return within(ring.centre, look.hero.pos, new_quarter);
    });
    if (const Decision ringing =
            moved_on && here.rings.size() < 3 ? look.use_item_that<effect::Seek>() : std::nullopt) {
        return ringing;
    }
    const auto path = pilot::route_to_nearest(look.known, [&](Pos pos) {
        return pos != look.hero.pos && !here.trodden.contains(pos) &&
               std::ranges::all_of(here.rings, [&](const view::BellRing& ring) {
                   return distance(ring.centre, pos) == ring.radius;
               });
    });
    if (!path) {
        here.rings.clear();
    }
    return path ? go_to(look, path->front()) : std::nullopt;
}

/// Everything has been seen and the target has not, so it must have moved.
Decision comb(BotContext& look) {
    LevelWits& here = look.memory.here;
    for (const Pos pos : look.known.sight.area()) {
        if (look.known.sees(pos)) {
            here.combed.insert(pos);
        }
    }
    here.combs_until = look.now + 2;
    const auto path =
        pilot::route_to_nearest(look.known, [&](Pos pos) { return !here.combed.contains(pos); });
    if (!path) {
        here.combed.clear();
    }
    return path ? go_to(look, path->front()) : std::nullopt;
}

Decision do_objective(BotContext& look, const Objective& aim) {
    const view::LevelKey level{aim.place, aim.depth};
    if (look.known.level != level) {
        return pursue(look, view::level_name(look.content, level),
                      [&] { return pilot::travel_to(level); });
    }
    const SeenCreature* target = find_where(
        look.known.creatures, [&](const SeenCreature& other) { return look.is_target(other); });
    if (target != nullptr && aim.verb == Verb::talk) {
        return approach_and_talk(look, *target).value_or(action::Wait{});
    }
    if (aim.verb == Verb::fetch && aim.goal == look.hero.pos) {
        return action_of(pilot::take(aim.item)(look.known));
    }
    Decision step = aim.goal ? go_to(look, *aim.goal) : std::nullopt;
    if (!step && level.place != look.content.tuning.start.place) {
        step = explore_here(look);
        step = step || !aim.target || target != nullptr ? step : comb(look);
    }
    return step || aim.verb != Verb::fetch ? step : dig(look);
}

/// The tasks that it began with are the gentlest, so it finishes them all before any other.
Decision choose_task(const BotContext& look) {
    constexpr int looks_every = 20;
    if (!look.is_prudent() || look.now % looks_every != 0) {
        return std::nullopt;
    }
    const std::vector<view::QuestNote> log = look.queries.quest_log();
    const view::QuestNote* first = find_where(log, [&](const view::QuestNote& note) {
        return note.objective && contains(look.content.tuning.start.quests, note.quest);
    });
    const bool is_new = first != nullptr && first->objective->text != look.known.objective()->text;
    return is_new ? Decision{action::Pursue{{static_cast<int>(first - log.data())}}} : std::nullopt;
}

/// For want of anything better.
Decision roam(BotContext& look) {
    constexpr int nearby = 12;
    const bool unbounded = look.known.level.place == look.content.tuning.start.place;
    const Rect area =
        unbounded ? Rect::around(look.hero.pos, nearby) : look.known.memory->terrain.area();
    return pursue(look, "roam", [&] { return pilot::travel_to(look.memory.rng.inside(area)); });
}

/// A route that bends round someone only while they are in view can go to and fro for ever.
Decision break_deadlock(BotContext& look) {
    constexpr int patience = 10;
    constexpr int too_often = 3;
    constexpr int longest_wait = 1000;
    LevelWits& here = look.memory.here;
    if (here.trodden.insert(look.hero.pos).second) {
        here.returns.clear();
    }
    if (here.last_cell == look.hero.pos && ++here.commands_there > longest_wait) {
        // Someone who will not make way stands where it wants to be.
        here.commands_there = 0;
        here.last_foe.reset();
        return roam(look);
    }
    if (std::exchange(here.last_cell, look.hero.pos) != look.hero.pos) {
        here.commands_there = 0;
        here.shuffles = ++here.returns[look.hero.pos] > too_often ? here.shuffles + 1
                                                                  : std::max(0, here.shuffles - 3);
    }
    if (here.shuffles < patience) {
        return std::nullopt;
    }
    const SeenCreature* obstacle = find_where(look.known.creatures, [&](const SeenCreature& other) {
        return look.steps_to(other) <= 4 && !other.servant &&
               (will_not_budge(look, other) ||
                !look.kind_of(other).is(content::CreatureTrait::person));
    });
    if (const Decision step =
            obstacle != nullptr ? action_of(pilot::engage(look.known, *obstacle)) : std::nullopt) {
        here.shuffles = 2 * patience;
        return step;
    }
    // The obstacle may be at the far end of the round.
    if (here.shuffles < 3 * patience) {
        return std::nullopt;
    }
    here.shuffles = 0;
    here.returns.clear();
    here.purpose.clear();
    return roam(look);
}

} // namespace

view::Action press_on(BotContext& look) {
    LevelWits& here = look.memory.here;
    Decision step = break_deadlock(look);
    // A foe that drops out of sight is still made for, or the bot would dither at the light's edge.
    step = step || !here.last_foe ? step : go_to(look, *here.last_foe);
    if (!step) {
        here.last_foe.reset();
    }
    const Objective* aim = look.known.objective();
    const bool finds_target =
        aim != nullptr && std::ranges::any_of(look.known.creatures, [&](const SeenCreature& other) {
            return look.is_target(other);
        });
    if (!step && here.purpose == "roam" && !finds_target) {
        step = roam(look);
    }
    step = step ? step : choose_task(look);
    step = step ? step : visit_town(look);
    step = step ? step : look_round_level(look);
    step = step || aim == nullptr ? step : do_objective(look, *aim);
    step = step ? step : clear_the_way(look);
    step = step ? step : roam(look);
    const auto* walk = step ? std::get_if<action::Step>(&*step) : nullptr;
    if (const SeenCreature* ahead =
            walk != nullptr ? look.known.creature_at(look.hero.pos + walk->way) : nullptr;
        ahead != nullptr && will_not_budge(look, *ahead)) {
        step = action::Strike{{ahead->pos}};
    }
    return (step ? look.if_possible(*step) : std::nullopt).value_or(action::Wait{});
}

} // namespace andon::bot
