#include "rules/mechanics/conditions.hpp"

#include "rules/query/stats.hpp"

#include <utility>

namespace andon::rules {

namespace {

using content::ConditionRef;

world::Condition* condition_of(Actor& actor, ConditionRef kind) {
    return find_where(actor.conditions,
                      [&](const world::Condition& each) { return each.kind == kind; });
}

void schedule_tick(RuleContext& rules, const Actor& actor, world::Condition& condition) {
    if (condition.lasting &&
        !reacts_to(rules.content[condition.kind].reactions, content::Trigger::each_turn)) {
        return;
    }
    const Ticks next_turn = rules.now() + turns(1);
    condition.next_tick = condition.lasting ? next_turn : std::min(next_turn, condition.ends);
    rules.schedule(rules.queue_for(actor.id), condition.next_tick,
                   world::event::ConditionTicks{actor.id, condition.kind});
}

bool shed(RuleContext& rules, Actor& actor, ConditionRef kind) {
    rules.light().touch(actor.pos);
    return std::erase_if(actor.conditions,
                         [&](const world::Condition& each) { return each.kind == kind; }) > 0;
}

void take_on(RuleContext& rules, Actor& actor, const world::Condition& condition) {

    actor.conditions.push_back(condition);
    schedule_tick(rules, actor, actor.conditions.back());
    rules.light().touch(actor.pos);
    rules.emit(fact::ConditionGained{actor.id, condition.kind, condition.lasting, condition.cause});
}

/// The furthest that the actor has come along a chain of stages, if it is on one.
ConditionRef stage_reached(const Content& content, const Actor& actor, ConditionRef first) {
    ConditionRef reached;
    for (ConditionRef stage = first; stage; stage = content[stage].worsens_to) {
        if (suffers(actor, stage)) {
            reached = stage;
        }
    }
    return content[first].worsens_to ? reached : ConditionRef{};
}

} // namespace

void inflict(RuleContext& rules, Actor& actor, ConditionRef kind, Ticks duration,
             const Cause& cause) {
    const ConditionRef reached = stage_reached(rules.content, actor, kind);
    const ConditionRef next = reached ? rules.content[reached].worsens_to : kind;
    if (!next || stats_of(rules.content, actor).resists[rules.content[next].element] >= 100) {
        return;
    }
    if (rules.content[next].stats.states.has(State::stunned) &&
        std::exchange(actor.reeling, true)) {
        return;
    }
    if (rules.content[next].stats.states.has(State::stunned)) {
        actor.wind_up.reset();
    }
    shed(rules, actor, reached);
    if (world::Condition* already = condition_of(actor, next)) {
        already->ends = std::max(already->ends, rules.now() + duration);
    } else {
        take_on(rules, actor, {.kind = next, .ends = rules.now() + duration, .cause = cause});
    }
}

void inflict_for_good(RuleContext& rules, Actor& actor, ConditionRef kind, const Cause& cause) {
    if (!suffers(actor, kind)) {
        take_on(rules, actor, {.kind = kind, .lasting = true, .cause = cause});
    }
}

void cure(RuleContext& rules, Actor& actor, ConditionRef kind) {
    if (shed(rules, actor, kind)) {
        rules.emit(fact::ConditionLost{actor.id, kind, false});
    }
}

void tick_condition(RuleContext& rules, const world::event::ConditionTicks& event) {
    Actor* actor = rules.actor(event.actor);
    world::Condition* condition =
        actor != nullptr ? condition_of(*actor, event.condition) : nullptr;
    if (condition == nullptr || condition->next_tick != rules.now()) {
        return;
    }
    rules.emit(fact::ConditionTicked{actor->id, event.condition});
    if (!condition->lasting && rules.now() >= condition->ends) {
        shed(rules, *actor, event.condition);
        rules.emit(fact::ConditionLost{actor->id, event.condition, true});
    } else {
        schedule_tick(rules, *actor, *condition);
    }
}

} // namespace andon::rules
