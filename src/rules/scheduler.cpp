#include "rules/scheduler.hpp"

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "rules/actions/actions.hpp"
#include "rules/belongings.hpp"
#include "rules/body.hpp"
#include "rules/clock.hpp"
#include "rules/conditions.hpp"
#include "rules/death.hpp"
#include "rules/effects/effects.hpp"
#include "rules/fire.hpp"
#include "rules/gadgets.hpp"
#include "rules/hero_sight.hpp"
#include "rules/minds/thinking.hpp"
#include "rules/narration.hpp"
#include "rules/population.hpp"
#include "rules/progress.hpp"
#include "rules/seeking.hpp"
#include "rules/servants.hpp"
#include "rules/story/arrivals.hpp"
#include "rules/story/dialogue.hpp"
#include "rules/story/honour.hpp"
#include "rules/story/quests.hpp"
#include "rules/story/tales.hpp"
#include "rules/story/towns.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

namespace event = world::event;

constexpr content::Range ambience_gap{15, 60};

void give_turn(RuleContext& rules, ActorId id) {
    Actor* actor = rules.level().actors.find(id);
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
    const Ticks spent = act(rules, *actor);
    schedule_turn(rules, *actor, rules.now() + std::max(spent, Ticks{1}));
}

void tell_ambience(RuleContext& rules) {
    std::vector<std::string>& untold = rules.level().ambience;
    if (!untold.empty()) {
        tell(rules, untold.front(), Tone::speech);
        untold.erase(untold.begin());
    }
    if (!untold.empty()) {
        schedule_ambience(rules);
    }
}

void change_sky(RuleContext& rules) {
    constexpr std::array words{"Night falls.", "The sky pales.", "The sun is up.",
                               "The sun goes behind the hills."};
    if (rules.level().sky == world::Sky::open) {
        tell(rules, words[static_cast<std::size_t>(daylight(rules.content, rules.world()))]);
    }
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
                          [&](event::Wanderers /*each*/) { bring_wanderers(rules); }},
               due);
    resolve_pending(rules);
}

world::Queue* earlier_queue(RuleContext& rules) {
    world::Queue& level = rules.level().queue;
    world::Queue& player = rules.player.queue;
    if (level.empty() || player.empty()) {
        return !level.empty() ? &level : !player.empty() ? &player : nullptr;
    }
    return level.next_due() < player.next_due() ? &level : &player;
}

void pass_time(RuleContext& rules, Ticks spent) {
    Actor& hero = *rules.hero();
    const Ticks end = rules.now() + spent;
    const bool dark = rules.brightness(hero.pos) == Brightness::dark;
    if (dark) {
        rules.player.statistics.turns_in_darkness += end.whole_turns() - rules.now().whole_turns();
    }
    schedule_turn(rules, hero, end);
    run_until(rules, end);
    if (hero.is_alive()) {
        mend(rules, hero);
        trip_gadgets(rules, hero, dark ? content::Trigger::in_dark : content::Trigger::in_light);
        resolve_pending(rules);
    }
}

/// The turns that the hero sleeps through, or loses to a stun.
void pass_lost_time(RuleContext& rules) {
    constexpr int longest_stun = 10;
    const Actor& hero = *rules.hero();
    for (int health = hero.hp; rules.idle_turns > 0 && hero.hp >= health && !rules.world().ending;
         --rules.idle_turns) {
        health = hero.hp;
        pass_time(rules, turns(1));
    }
    for (int left = longest_stun;
         left > 0 && !rules.world().ending && is_in(rules.content, hero, State::stunned); --left) {
        pass_time(rules, turns(1));
    }
}

/// What follows from the hero's deeds and from time, whatever the command was.
void review(RuleContext& rules) {
    review_witnesses(rules);
    review_quests(rules);
    resolve_pending(rules);
    gather_tales(rules);
    admit_arrivals(rules);
    unearth(rules, rules.hero()->pos);
    recharge(rules, *rules.hero());
    feel_tales(rules, *rules.hero());
}

void trip_on_being_noticed(RuleContext& rules) {
    Actor& hero = *rules.hero();
    const auto near =
        rules.level().actors.within(Rect::around(hero.pos, rules.tuning.senses.alert.light));
    const auto* latest = find_least(near, [&](const Actor* other) {
        return std::pair{!other->mind.lead || other->mind.lead->quarry != hero.id,
                         -other->mind.since.count};
    });
    trip_gadgets(rules, hero, content::Trigger::noticed,
                 *latest != &hero ? (*latest)->id : ActorId{});
    resolve_pending(rules);
}

bool is_part_of_talk(const Action& action) {
    return std::holds_alternative<action::Answer>(action) ||
           std::holds_alternative<action::Buy>(action) ||
           std::holds_alternative<action::Sell>(action) ||
           std::holds_alternative<action::TakeLeave>(action);
}

} // namespace

void schedule_turn(RuleContext& rules, Actor& actor, Ticks when) {
    actor.due = when;
    rules.schedule(rules.queue_for(actor.id), when, event::ActorTurn{actor.id});
}

void schedule_ambience(RuleContext& rules) {
    rules.schedule(rules.level().queue, rules.now() + turns(ambience_gap.roll(rules.rng)),
                   event::Ambience{});
}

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
        Actor* actor = whose != nullptr ? rules.level().actors.find(whose->actor) : nullptr;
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

view::Reply execute_command(RuleContext& rules, const view::Command& command) {
    if (rules.world().ending) {
        return Refused{"The game is over."};
    }
    const Action action = intent_of(rules, *rules.hero(), command.action);
    if (const Objection objection = check_action(rules, *rules.hero(), action)) {
        if (const auto* refused = std::get_if<Refused>(&*objection)) {
            return *refused;
        }
        if (!command.confirmed) {
            return std::get<NeedsConfirming>(*objection);
        }
    }
    const std::vector<view::Trace> traces = std::exchange(rules.player.traces, {});
    const view::LevelKey origin = rules.level().key;
    const int times_seen = rules.player.statistics.times_seen;
    const int atonements = rules.player.standing.atonements;
    if (!is_part_of_talk(action)) {
        break_off_talk(rules);
    }
    const Ticks spent = carry_out(rules, *rules.hero(), action);
    resolve_pending(rules);
    make_chunks_round(rules, rules.hero()->pos);
    review(rules);
    if ((spent.count > 0 || rules.idle_turns > 0) && !rules.world().ending) {
        if (!std::holds_alternative<action::Talk>(action)) {
            rules.story().parted_from = {};
        }
        pass_time(rules, spent);
        pass_lost_time(rules);
        if (rules.idle_turns > 0 && rules.player.standing.atonements > atonements) {
            break_vigil(rules);
        }
        if (rules.player.statistics.times_seen > times_seen && !rules.world().ending) {
            trip_on_being_noticed(rules);
        }
        make_chunks_round(rules, rules.hero()->pos);
        review(rules);
    } else if (rules.level().key == origin) {
        // No time has passed, so what was heard still stands. Smells are found afresh.
        std::ranges::copy_if(
            traces, std::back_inserter(rules.player.traces),
            [](const view::Trace& trace) { return trace.sense == view::Sense::hearing; });
    }
    look_around(rules);
    return view::Accepted{std::move(rules.notices)};
}

} // namespace andon::rules
