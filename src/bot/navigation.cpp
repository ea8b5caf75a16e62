// Getting from place to place, and past whatever is in the way.
#include "bot/concerns.hpp"
#include "pilot/engage.hpp"

namespace andon::bot {

namespace {

/// Goes on with an automatic action for as long as its purpose is the same.
Decision follow(BotContext& context, const Purpose& wanted,
                const std::function<pilot::AutoAction()>& begin) {
    LevelState& here = context.memory.here;
    if (here.purpose != wanted) {
        pilot::AutoAction auto_action = begin();
        const Decision step = action_of(auto_action(context.known));
        if (step) {
            here.purpose = wanted;
            here.auto_action = std::move(auto_action);
        }
        return step;
    }
    const Decision step = action_of(here.auto_action(context.known));
    if (!step) {
        here.purpose = purpose::None{};
    }
    return step;
}

} // namespace

Decision go_to(BotContext& context, Pos goal) {
    return follow(context, goal, [&] { return pilot::travel_to(goal); });
}

Decision go_to(BotContext& context, view::LevelKey level) {
    return follow(context, level, [&] { return pilot::travel_to(level); });
}

Decision explore_here(BotContext& context) {
    return follow(context, purpose::Explore{},
                  [] { return pilot::explore({.gear = true, .trifles = true}); });
}

bool will_not_budge(const BotContext& context, const SeenCreature& other) {
    return other.is_threat() || context.kind_of(other).is(content::CreatureTrait::rooted);
}

Decision clear_the_way(const BotContext& context) {
    const SeenCreature* blocker =
        find_where(context.known.creatures, [&](const SeenCreature& other) {
            return context.steps_to(other) == 1 && will_not_budge(context, other);
        });
    return blocker != nullptr ? context.if_possible(action::Strike{{blocker->pos}}) : std::nullopt;
}

Decision approach_and_talk(BotContext& context, const SeenCreature& other) {
    if (const Decision talk = context.if_possible(action::Talk{{other.pos}})) {
        if (!other.has_own_name) {
            context.memory.greeted_at[other.looks_like] = context.now;
        }
        int& spoke = context.memory.spoke_at[other.handle];
        return std::exchange(spoke, context.now) == context.now ? action::Wait{} : *talk;
    }
    return context.steps_to(other) > 1 ? go_to(context, other.pos) : std::nullopt;
}

Decision roam(BotContext& context) {
    constexpr int nearby = 12;
    const bool unbounded = context.known.on_overworld();
    const Rect area =
        unbounded ? Rect::around(context.hero.pos, nearby) : context.known.memory->terrain.area();
    return follow(context, purpose::Roam{},
                  [&] { return pilot::travel_to(context.memory.rng.inside(area)); });
}

Decision break_deadlock(BotContext& context) {
    constexpr int patience = 10;
    constexpr int too_often = 3;
    constexpr int longest_wait = 1000;
    LevelState& here = context.memory.here;
    if (here.visited.insert(context.hero.pos).second) {
        here.returns.clear();
    }
    if (here.last_cell == context.hero.pos && ++here.commands_there > longest_wait) {
        // Someone who will not make way stands where it wants to be.
        here.commands_there = 0;
        here.last_foe.reset();
        return roam(context);
    }
    if (std::exchange(here.last_cell, context.hero.pos) != context.hero.pos) {
        here.commands_there = 0;
        if (++here.returns[context.hero.pos] > too_often) {
            ++here.repeated_steps;
        } else {
            here.repeated_steps = std::max(0, here.repeated_steps - 3);
        }
    }
    if (here.repeated_steps < patience) {
        return std::nullopt;
    }
    const SeenCreature* obstacle =
        find_where(context.known.creatures, [&](const SeenCreature& other) {
            return context.steps_to(other) <= 4 && !other.servant && !other.proof &&
                   (will_not_budge(context, other) ||
                    !(other.has_own_name ||
                      context.kind_of(other).is(content::CreatureTrait::person)));
        });
    if (obstacle != nullptr) {
        if (const Decision step = action_of(pilot::engage(context.known, *obstacle))) {
            here.repeated_steps = 2 * patience;
            return step;
        }
    }
    // The obstacle may be at the far end of the round.
    if (here.repeated_steps < 3 * patience) {
        return std::nullopt;
    }
    here.repeated_steps = 0;
    here.returns.clear();
    here.purpose = purpose::None{};
    return roam(context);
}

} // namespace andon::bot
