#include "rules/conditions.hpp"

#include "rules/body.hpp"
#include "rules/effects/effects.hpp"
#include "rules/narration.hpp"

namespace andon::rules {

namespace {

using content::ConditionRef;

world::Condition* condition_of(Actor& actor, ConditionRef kind) {
    return find_where(actor.conditions,
                      [&](const world::Condition& each) { return each.kind == kind; });
}

void schedule_tick(Turn& turn, const Actor& actor, world::Condition& condition) {
    if (condition.lasting && turn.content[condition.kind].each_turn.empty()) {
        return;
    }
    const Ticks next_turn = turn.now() + turns(1);
    condition.next_tick = condition.lasting ? next_turn : std::min(next_turn, condition.ends);
    turn.schedule(turn.queue_for(actor.id), condition.next_tick,
                  world::event::ConditionTicks{actor.id, condition.kind});
}

bool shed(Turn& turn, Actor& actor, ConditionRef kind) {
    turn.light().touch(actor.pos);
    return std::erase_if(actor.conditions,
                         [&](const world::Condition& each) { return each.kind == kind; }) > 0;
}

void take_on(Turn& turn, Actor& actor, const world::Condition& condition) {
    const content::ConditionDef& kind = turn.content[condition.kind];
    actor.conditions.push_back(condition);
    schedule_tick(turn, actor, actor.conditions.back());
    turn.light().touch(actor.pos);
    if (!kind.quiet && (!condition.lasting || turn.is_hero(actor))) {
        const Tone felt = kind.harmful ? Tone::harm : Tone::good;
        report(turn, actor, "are " + kind.name + ".", turn.is_hero(actor) ? felt : Tone::plain);
    }
}

/// The furthest that the actor has come along a chain of stages, if it is on one.
ConditionRef stage_reached(const Content& content, const Actor& actor, ConditionRef first) {
    ConditionRef reached;
    for (ConditionRef stage = first; stage; stage = content[stage].worsens_to) {
        reached = suffers(actor, stage) ? stage : reached;
    }
    return content[first].worsens_to ? reached : ConditionRef{};
}

} // namespace

bool suffers(const Actor& actor, ConditionRef kind) {
    return std::ranges::count(actor.conditions, kind, &world::Condition::kind) > 0;
}

void inflict(Turn& turn, Actor& actor, ConditionRef kind, Ticks duration) {
    const ConditionRef reached = stage_reached(turn.content, actor, kind);
    const ConditionRef next = reached ? turn.content[reached].worsens_to : kind;
    if (!next || prowess_of(turn.content, actor).resists[turn.content[next].element] >= 100) {
        return;
    }
    if (turn.content[next].prowess.states.has(State::stunned) &&
        std::exchange(actor.reeling, true)) {
        return;
    }
    shed(turn, actor, reached);
    if (world::Condition* already = condition_of(actor, next)) {
        already->ends = std::max(already->ends, turn.now() + duration);
    } else {
        take_on(turn, actor, {next, turn.now() + duration});
    }
}

void inflict_for_good(Turn& turn, Actor& actor, ConditionRef kind) {
    if (!suffers(actor, kind)) {
        take_on(turn, actor, {kind, {}, {}, true});
    }
}

void cure(Turn& turn, Actor& actor, ConditionRef kind) {
    if (shed(turn, actor, kind) && !turn.content[kind].quiet) {
        report(turn, actor, "are no longer " + turn.content[kind].name + ".");
    }
}

void tick_condition(Turn& turn, const world::event::ConditionTicks& event) {
    Actor* actor = turn.level().actors.find(event.actor);
    world::Condition* condition =
        actor != nullptr ? condition_of(*actor, event.condition) : nullptr;
    if (condition == nullptr || condition->next_tick != turn.now()) {
        return;
    }
    const content::ConditionDef& kind = turn.content[event.condition];
    const Cause cause{{}, "died " + kind.name};
    set_off(turn, kind.each_turn, *actor, cause);
    if (!condition->lasting && turn.now() >= condition->ends) {
        cure(turn, *actor, event.condition);
        set_off(turn, kind.at_end, *actor, cause);
    } else {
        schedule_tick(turn, *actor, *condition);
    }
}

} // namespace andon::rules
