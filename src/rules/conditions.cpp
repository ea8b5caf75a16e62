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

void schedule_tick(RuleContext& rules, const Actor& actor, world::Condition& condition) {
    if (condition.lasting && rules.content[condition.kind].each_turn.empty()) {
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
    const content::ConditionDef& kind = rules.content[condition.kind];
    actor.conditions.push_back(condition);
    schedule_tick(rules, actor, actor.conditions.back());
    rules.light().touch(actor.pos);
    if (!kind.quiet && (!condition.lasting || rules.is_hero(actor))) {
        const Tone felt = kind.harmful ? Tone::harm : Tone::good;
        report(rules, actor, "are " + kind.name + ".", rules.is_hero(actor) ? felt : Tone::plain);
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

void inflict(RuleContext& rules, Actor& actor, ConditionRef kind, Ticks duration) {
    const ConditionRef reached = stage_reached(rules.content, actor, kind);
    const ConditionRef next = reached ? rules.content[reached].worsens_to : kind;
    if (!next || stats_of(rules.content, actor).resists[rules.content[next].element] >= 100) {
        return;
    }
    if (rules.content[next].stats.states.has(State::stunned) &&
        std::exchange(actor.reeling, true)) {
        return;
    }
    shed(rules, actor, reached);
    if (world::Condition* already = condition_of(actor, next)) {
        already->ends = std::max(already->ends, rules.now() + duration);
    } else {
        take_on(rules, actor, {next, rules.now() + duration});
    }
}

void inflict_for_good(RuleContext& rules, Actor& actor, ConditionRef kind) {
    if (!suffers(actor, kind)) {
        take_on(rules, actor, {kind, {}, {}, true});
    }
}

void cure(RuleContext& rules, Actor& actor, ConditionRef kind) {
    if (shed(rules, actor, kind) && !rules.content[kind].quiet) {
        report(rules, actor, "are no longer " + rules.content[kind].name + ".");
    }
}

void tick_condition(RuleContext& rules, const world::event::ConditionTicks& event) {
    Actor* actor = rules.level().actors.find(event.actor);
    world::Condition* condition =
        actor != nullptr ? condition_of(*actor, event.condition) : nullptr;
    if (condition == nullptr || condition->next_tick != rules.now()) {
        return;
    }
    const content::ConditionDef& kind = rules.content[event.condition];
    const Cause cause{{}, "died " + kind.name};
    queue_effects(rules, kind.each_turn, *actor, cause);
    if (!condition->lasting && rules.now() >= condition->ends) {
        cure(rules, *actor, event.condition);
        queue_effects(rules, kind.at_end, *actor, cause);
    } else {
        schedule_tick(rules, *actor, *condition);
    }
}

} // namespace andon::rules
