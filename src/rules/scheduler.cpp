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

void give_turn(Turn& turn, ActorId id) {
    Actor* actor = turn.level().actors.find(id);
    if (actor == nullptr || actor->due != turn.now()) {
        return;
    }
    const Actor* hero = turn.level().plan ? turn.hero() : nullptr;
    // One that is bound to a vessel stays awake, to go when that does.
    if (hero != nullptr && steps_between(hero->pos, actor->pos) > waking_distance &&
        !actor->mind.vessel) {
        actor->dormant = true;
        if (actor->wanderer) {
            take_off_level(turn, *actor);
        }
        return;
    }
    if (has_lost_its_vessel(turn, *actor)) {
        return;
    }
    mend(turn, *actor);
    feel_tales(turn, *actor);
    const Ticks spent = act(turn, *actor);
    schedule_turn(turn, *actor, turn.now() + std::max(spent, Ticks{1}));
}

void tell_ambience(Turn& turn) {
    std::vector<std::string>& untold = turn.level().ambience;
    if (!untold.empty()) {
        tell(turn, untold.front(), Tone::speech);
        untold.erase(untold.begin());
    }
    if (!untold.empty()) {
        schedule_ambience(turn);
    }
}

void change_sky(Turn& turn) {
    constexpr std::array words{"Night falls.", "The sky pales.", "The sun is up.",
                               "The sun goes behind the hills."};
    if (turn.level().sky == world::Sky::open) {
        tell(turn, words[static_cast<std::size_t>(daylight(turn.content, turn.world()))]);
    }
    keep_town_hours(turn);
    turn.schedule(turn.player.queue, next_sky_change(turn.content, turn.world()),
                  event::SkyChanges{});
}

void fire(Turn& turn, const world::Event& due) {
    std::visit(Overloaded{[&](const event::ActorTurn& each) { give_turn(turn, each.actor); },
                          [&](const event::ItemExpires& each) { expire(turn, each); },
                          [&](const event::ConditionTicks& each) { tick_condition(turn, each); },
                          [&](event::Ambience /*each*/) { tell_ambience(turn); },
                          [&](event::SkyChanges /*each*/) { change_sky(turn); },
                          [&](event::LanternDies /*each*/) { put_out_lantern(turn); },
                          [&](const event::OverlayTicks& each) { tick_overlay(turn, each.pos); },
                          [&](event::QuestDue /*each*/) { review_quests(turn); },
                          [&](event::Wanderers /*each*/) { bring_wanderers(turn); }},
               due);
    drain_follow_ons(turn);
}

world::Queue* earlier_queue(Turn& turn) {
    world::Queue& level = turn.level().queue;
    world::Queue& player = turn.player.queue;
    if (level.empty() || player.empty()) {
        return !level.empty() ? &level : !player.empty() ? &player : nullptr;
    }
    return level.next_due() < player.next_due() ? &level : &player;
}

void pass_time(Turn& turn, Ticks spent) {
    Actor& hero = *turn.hero();
    const Ticks end = turn.now() + spent;
    const bool dark = turn.brightness(hero.pos) == Brightness::dark;
    if (dark) {
        turn.player.statistics.turns_in_darkness += end.whole_turns() - turn.now().whole_turns();
    }
    schedule_turn(turn, hero, end);
    run_until(turn, end);
    if (hero.is_alive()) {
        mend(turn, hero);
        trip_gadgets(turn, hero, dark ? content::Trigger::in_dark : content::Trigger::in_light);
        drain_follow_ons(turn);
    }
}

/// The turns that the hero sleeps through, or loses to a stun.
void pass_lost_time(Turn& turn) {
    constexpr int longest_stun = 10;
    const Actor& hero = *turn.hero();
    for (int health = hero.hp; turn.idle_turns > 0 && hero.hp >= health && !turn.world().ending;
         --turn.idle_turns) {
        health = hero.hp;
        pass_time(turn, turns(1));
    }
    for (int left = longest_stun;
         left > 0 && !turn.world().ending && is_in(turn.content, hero, State::stunned); --left) {
        pass_time(turn, turns(1));
    }
}

/// What follows from the hero's deeds and from time, whatever the command was.
void review(Turn& turn) {
    review_witnesses(turn);
    review_quests(turn);
    drain_follow_ons(turn);
    gather_tales(turn);
    admit_arrivals(turn);
    unearth(turn, turn.hero()->pos);
    recharge(turn, *turn.hero());
    feel_tales(turn, *turn.hero());
}

void trip_on_being_noticed(Turn& turn) {
    Actor& hero = *turn.hero();
    const auto near =
        turn.level().actors.within(Rect::around(hero.pos, turn.tuning.senses.alert.light));
    const auto* latest = find_least(near, [&](const Actor* other) {
        return std::pair{!other->mind.lead || other->mind.lead->quarry != hero.id,
                         -other->mind.since.count};
    });
    trip_gadgets(turn, hero, content::Trigger::noticed,
                 *latest != &hero ? (*latest)->id : ActorId{});
    drain_follow_ons(turn);
}

bool is_part_of_talk(const Action& action) {
    return std::holds_alternative<action::Answer>(action) ||
           std::holds_alternative<action::Buy>(action) ||
           std::holds_alternative<action::Sell>(action) ||
           std::holds_alternative<action::TakeLeave>(action);
}

} // namespace

void schedule_turn(Turn& turn, Actor& actor, Ticks when) {
    actor.due = when;
    turn.schedule(turn.queue_for(actor.id), when, event::ActorTurn{actor.id});
}

void schedule_ambience(Turn& turn) {
    turn.schedule(turn.level().queue, turn.now() + turns(ambience_gap.roll(turn.rng)),
                  event::Ambience{});
}

void start_clocks(Turn& turn) {
    turn.schedule(turn.player.queue, next_sky_change(turn.content, turn.world()),
                  event::SkyChanges{});
    schedule_lantern(turn);
    schedule_wanderers(turn);
}

void run_until(Turn& turn, Ticks limit) {
    while (!turn.world().ending) {
        world::Queue* queue = earlier_queue(turn);
        if (queue == nullptr || queue->next_due().time > limit) {
            turn.world().now = limit;
            return;
        }
        const world::Queue::Entry entry = queue->pop();
        turn.world().now = entry.due.time;
        const auto* whose = std::get_if<event::ActorTurn>(&entry.event);
        if (whose == nullptr || whose->actor != turn.player.actor) {
            fire(turn, entry.event);
        } else if (const world::Queue* rest = earlier_queue(turn);
                   rest == nullptr || rest->next_due().time > turn.now()) {
            return;
        } else {
            // The hero goes last among equals, so the screen never shows a timer that is already
            // due.
            turn.schedule(turn.player.queue, turn.now(), entry.event);
        }
    }
}

void catch_up(Turn& turn) {
    const Ticks present = turn.now();
    world::Queue& queue = turn.level().queue;
    while (!queue.empty() && queue.next_due().time < present) {
        const world::Queue::Entry entry = queue.pop();
        const auto* whose = std::get_if<event::ActorTurn>(&entry.event);
        Actor* actor = whose != nullptr ? turn.level().actors.find(whose->actor) : nullptr;
        if (actor != nullptr && actor->due == entry.due.time) {
            schedule_turn(turn, *actor, present + Ticks{1});
        } else if (std::holds_alternative<event::Ambience>(entry.event)) {
            turn.world().now = present;
            schedule_ambience(turn);
        } else if (whose == nullptr) {
            turn.world().now = entry.due.time;
            fire(turn, entry.event);
        }
    }
    turn.world().now = present;
}

view::Reply obey(Turn& turn, const view::Command& command) {
    if (turn.world().ending) {
        return Refused{"The game is over."};
    }
    const Action action = intent_of(turn, *turn.hero(), command.action);
    if (const Objection objection = objection_to(turn, *turn.hero(), action)) {
        if (const auto* refused = std::get_if<Refused>(&*objection)) {
            return *refused;
        }
        if (!command.confirmed) {
            return std::get<NeedsConfirming>(*objection);
        }
    }
    const std::vector<view::Trace> traces = std::exchange(turn.player.traces, {});
    const view::LevelKey origin = turn.level().key;
    const int times_seen = turn.player.statistics.times_seen;
    const int atonements = turn.player.standing.atonements;
    if (!is_part_of_talk(action)) {
        break_off_talk(turn);
    }
    const Ticks spent = carry_out(turn, *turn.hero(), action);
    drain_follow_ons(turn);
    make_chunks_round(turn, turn.hero()->pos);
    review(turn);
    if ((spent.count > 0 || turn.idle_turns > 0) && !turn.world().ending) {
        if (!std::holds_alternative<action::Talk>(action)) {
            turn.story().parted_from = {};
        }
        pass_time(turn, spent);
        pass_lost_time(turn);
        if (turn.idle_turns > 0 && turn.player.standing.atonements > atonements) {
            break_vigil(turn);
        }
        if (turn.player.statistics.times_seen > times_seen && !turn.world().ending) {
            trip_on_being_noticed(turn);
        }
        make_chunks_round(turn, turn.hero()->pos);
        review(turn);
    } else if (turn.level().key == origin) {
        // No time has passed, so what was heard still stands. Smells are found afresh.
        std::ranges::copy_if(
            traces, std::back_inserter(turn.player.traces),
            [](const view::Trace& trace) { return trace.sense == view::Sense::hearing; });
    }
    look_around(turn);
    return view::Accepted{std::move(turn.notices)};
}

} // namespace andon::rules
