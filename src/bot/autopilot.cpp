// A player who leaves everything to the automatic moves, to show that they get anywhere and win
// nothing.
#include "bot/concerns.hpp"
#include "pilot/engage.hpp"
#include "pilot/pursuit.hpp"

namespace andon::bot {

namespace {

/// As when its key is pressed twice, since a stop for something harmless is made only once.
Decision unless_forbidden(BotContext& context, const Decision& step) {
    const auto forbids = [&] { return context.memory.watcher.forbids(context.queries, *step); };
    return step && (!forbids() || !forbids()) ? context.if_possible(*step) : std::nullopt;
}

Decision press_tab(BotContext& context) {
    const Decision step = action_of(pilot::engage(context.known, 0));
    std::optional<Pos>& last_foe = context.memory.here.last_foe;
    if (step) {
        // Any other key ends an automatic move, and the next one is begun afresh.
        context.memory.here.purpose = purpose::None{};
        context.memory.here.pursued_in = nullptr;
        last_foe = context.known.nearest_foe()->pos;
        return context.if_possible(*step);
    }
    // A foe that has dropped out of sight is travelled to, or it would be met again and again.
    const Decision chase = last_foe && context.known.nearest_foe() == nullptr
                               ? unless_forbidden(context, go_to(context, *last_foe))
                               : std::nullopt;
    if (!chase) {
        last_foe.reset();
    }
    return chase;
}

Decision rest(BotContext& context) {
    return context.hero.hp < context.hero.max_hp
               ? unless_forbidden(context, action_of(pilot::rest()(context.known)))
               : std::nullopt;
}

Decision explore(BotContext& context) {
    if (context.known.on_overworld() || context.memory.explored.contains(context.known.level)) {
        return std::nullopt;
    }
    const Decision step = explore_here(context);
    if (!step) {
        context.memory.explored.insert(context.known.level);
    }
    return unless_forbidden(context, step);
}

Decision travel_to_the_task(BotContext& context) {
    LevelState& here = context.memory.here;
    if (std::exchange(here.pursued_in, &context.queries) != &context.queries) {
        here.pursuit = pilot::pursue(context.queries);
    }
    const Decision step = action_of(here.pursuit(context.known));
    if (!step) {
        here.pursued_in = nullptr;
    }
    return unless_forbidden(context, step);
}

/// What the stops say to do: "Walk into them to talk."
Decision walk_into_the_yielded(const BotContext& context) {
    const SeenCreature* beaten =
        find_where(context.known.creatures, [&](const SeenCreature& other) {
            return other.attitude == view::Attitude::yielded && context.steps_to(other) == 1;
        });
    return beaten != nullptr ? context.if_possible(action::Spare{
                                   {direction_towards(context.hero.pos, beaten->pos)}})
                             : std::nullopt;
}

} // namespace

view::Action press_the_chore_keys(BotContext& context) {
    return first_decision(context, choose_answer, press_tab, walk_into_the_yielded, rest, explore,
                          travel_to_the_task)
        .value_or(action::Wait{});
}

} // namespace andon::bot
