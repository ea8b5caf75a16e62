#include "rules/loop/scheduler.hpp"

#include "base/overloaded.hpp"
#include "rules/actions/actions.hpp"
#include "rules/ai/thinking.hpp"
#include "rules/core/clock.hpp"
#include "rules/core/timers.hpp"
#include "rules/effects/effects.hpp"
#include "rules/loop/dispatch.hpp"
#include "rules/mechanics/awareness/awareness.hpp"
#include "rules/mechanics/conditions.hpp"
#include "rules/mechanics/death.hpp"
#include "rules/mechanics/fire.hpp"
#include "rules/mechanics/items/expiry.hpp"
#include "rules/mechanics/servants.hpp"
#include "rules/mechanics/spawning.hpp"
#include "rules/mechanics/wounds.hpp"
#include "rules/query/odds.hpp"
#include "rules/query/stats.hpp"
#include "rules/story/arrivals.hpp"
#include "rules/story/honour.hpp"
#include "rules/story/lamps.hpp"
#include "rules/story/quests.hpp"
#include "rules/story/tales.hpp"
#include "rules/story/towns.hpp"

namespace andon::rules {

namespace {

namespace event = world::event;

/// Returns the time that it took.
Ticks take_turn(RuleContext& rules, Actor& actor) {
    if (is_in(rules.content, actor, State::stunned)) {
        return turns(1);
    }
    if (is_inert(rules, actor)) {
        if (actor.mind.lead &&
            rules.now() - actor.mind.lead->when > turns(rules.tuning.senses.chase_turns)) {
            calm_down(rules, actor);
        }
        return turns(1);
    }
    const Ticks one_turn = time_for(rules.content, actor, 1);
    if (begin_turn(rules, actor)) {
        review_challenge(rules, actor);
    }
    if (const std::optional<world::WindUp> blow = actor.wind_up) {
        return rules.hero_has_moved_since(blow->since)
                   ? carry_out(rules, actor, action::Cast{blow->spell, blow->target})
                   : one_turn;
    }
    const std::optional<Action> action = choose_action(rules, actor);
    if (!action) {
        return one_turn;
    }
    const bool refused = is_refusal(check_action(rules, actor, *action));
    const Ticks spent = refused ? one_turn : carry_out(rules, actor, *action);
    end_turn(rules, actor);
    return spent;
}

void give_turn(RuleContext& rules, ActorId id) {
    Actor* actor = rules.actor(id);
    if (actor == nullptr || actor->due != rules.now()) {
        return;
    }
    const Actor* hero = rules.level().plan ? rules.hero() : nullptr;
    // One that is bound to a vessel stays awake, to go when that does.
    if (hero != nullptr && steps_between(hero->pos, actor->pos) > waking_distance &&
        !actor->mind.vessel) {
        actor->dormant = true;
        if (actor->wanderer) {
            take_off_level(rules, *actor);
        }
        return;
    }
    if (has_lost_its_vessel(rules, *actor)) {
        return;
    }
    mend(rules, *actor);
    feel_tales(rules, *actor);
    const Ticks spent = take_turn(rules, *actor);
    schedule_turn(rules, *actor, rules.now() + std::max(spent, Ticks{1}));
}

void tell_ambience(RuleContext& rules) {
    std::vector<std::string>& untold = rules.level().ambience;
    if (!untold.empty()) {
        rules.emit(fact::Told{untold.front()});
        untold.erase(untold.begin());
    }
    if (!untold.empty()) {
        schedule_ambience(rules);
    }
}

void change_sky(RuleContext& rules) {
    rules.emit(fact::SkyChanged{daylight(rules.content, rules.world()),
                                rules.level().sky == world::Sky::open});
    keep_town_hours(rules);
    rules.schedule(rules.player.queue, next_sky_change(rules.content, rules.world()),
                   event::SkyChanges{});
}

void fire(RuleContext& rules, const world::Event& due) {
    std::visit(Overloaded{[&](const event::ActorTurn& each) { give_turn(rules, each.actor); },
                          [&](const event::ItemExpires& each) { expire(rules, each); },
                          [&](const event::ConditionTicks& each) { tick_condition(rules, each); },
                          [&](event::Ambience /*each*/) { tell_ambience(rules); },
                          [&](event::SkyChanges /*each*/) { change_sky(rules); },
                          [&](event::LanternDies /*each*/) { put_out_lantern(rules); },
                          [&](const event::OverlayTicks& each) { tick_overlay(rules, each.pos); },
                          [&](event::QuestDue /*each*/) { review_quests(rules); },
                          [&](event::Wanderers /*each*/) { bring_wanderers(rules); },
                          [&](const event::DeadRise& each) { raise_the_dead(rules, each.lamp); }},
               due);
    resolve_pending(rules);
}

world::Queue* earlier_queue(RuleContext& rules) {
    world::Queue& level = rules.level().queue;
    world::Queue& player = rules.player.queue;
    if (level.empty()) {
        return player.empty() ? nullptr : &player;
    }
    if (player.empty()) {
        return &level;
    }
    return level.next_due() < player.next_due() ? &level : &player;
}

} // namespace

void start_clocks(RuleContext& rules) {
    rules.schedule(rules.player.queue, next_sky_change(rules.content, rules.world()),
                   event::SkyChanges{});
    schedule_lantern(rules);
    schedule_wanderers(rules);
}

void run_until(RuleContext& rules, Ticks limit) {
    while (!rules.world().ending) {
        world::Queue* queue = earlier_queue(rules);
        if (queue == nullptr || queue->next_due().time > limit) {
            rules.world().now = limit;
            return;
        }
        const world::Queue::Entry entry = queue->pop();
        rules.world().now = entry.due.time;
        const auto* whose = std::get_if<event::ActorTurn>(&entry.event);
        if (whose == nullptr || whose->actor != rules.player.actor) {
            fire(rules, entry.event);
        } else if (const world::Queue* rest = earlier_queue(rules);
                   rest == nullptr || rest->next_due().time > rules.now()) {
            return;
        } else {
            // The hero goes last among equals, so the screen never shows a timer that is already
            // due.
            rules.schedule(rules.player.queue, rules.now(), entry.event);
        }
    }
}

void catch_up(RuleContext& rules) {
    const Ticks present = rules.now();
    world::Queue& queue = rules.level().queue;
    while (!queue.empty() && queue.next_due().time < present) {
        const world::Queue::Entry entry = queue.pop();
        const auto* whose = std::get_if<event::ActorTurn>(&entry.event);
        Actor* actor = whose != nullptr ? rules.actor(whose->actor) : nullptr;
        if (actor != nullptr && actor->due == entry.due.time) {
            schedule_turn(rules, *actor, present + Ticks{1});
        } else if (std::holds_alternative<event::Ambience>(entry.event)) {
            rules.world().now = present;
            schedule_ambience(rules);
        } else if (whose == nullptr) {
            rules.world().now = entry.due.time;
            fire(rules, entry.event);
        }
    }
    rules.world().now = present;
}

} // namespace andon::rules
