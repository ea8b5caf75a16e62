#include "rules/loop/commands.hpp"

#include "rules/core/timers.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/reactions.hpp"
#include "rules/loop/dispatch.hpp"
#include "rules/loop/population.hpp"
#include "rules/loop/scheduler.hpp"
#include "rules/mechanics/items/burial.hpp"
#include "rules/mechanics/memory.hpp"
#include "rules/mechanics/wounds.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/stats.hpp"
#include "rules/story/arrivals.hpp"
#include "rules/story/dialogue.hpp"
#include "rules/story/goal.hpp"
#include "rules/story/great_tales.hpp"
#include "rules/story/honour.hpp"
#include "rules/story/omens.hpp"
#include "rules/story/quests.hpp"
#include "rules/story/tales.hpp"

#include <utility>

namespace andon::rules {

namespace {

int oil_of(const ReadContext& rules, const Actor& hero) {
    const Item* lantern = lantern_of(rules.content, hero);
    return lantern != nullptr ? fuel_left(rules, *lantern).whole_turns() : 0;
}

void pass_time(RuleContext& rules, Ticks spent) {
    Actor& hero = *rules.hero();
    const Ticks end = rules.now() + spent;
    const bool dark = rules.is_dark(hero.pos);
    const int turns_spent = end.whole_turns() - rules.now().whole_turns();
    const int oil_before = oil_of(rules, hero);
    schedule_turn(rules, hero, end);
    run_until(rules, end);
    if (const int oil = oil_of(rules, hero);
        oil_before > view::low_oil && oil <= view::low_oil && oil > 0) {
        rules.emit(fact::OilRanLow{oil});
    }
    if (hero.is_alive()) {
        mend(rules, hero);
        sense_light(rules, hero);
    }
    rules.emit(fact::TurnSpent{hero.id, dark, turns_spent});
    resolve_pending(rules);
}

/// The turns that the hero sleeps through, or loses to a stun.
void pass_lost_time(RuleContext& rules) {
    constexpr int longest_stun = 10;
    const Actor& hero = *rules.hero();
    for (int health = hero.hp;
         rules.command.idle_turns > 0 && hero.hp >= health && !rules.world().ending;
         --rules.command.idle_turns) {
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
    make_chunks_round(rules, rules.hero()->pos);
    review_witnesses(rules);
    review_quests(rules);
    resolve_pending(rules);
    gather_tales(rules);
    admit_arrivals(rules);
    unearth(rules, rules.hero()->pos);
    recharge(rules, *rules.hero());
    feel_tales(rules, *rules.hero());
    rules.player.most_relics =
        std::max(rules.player.most_relics, relics_carried(rules.content, *rules.hero()));
    review_goal(rules);
}

std::optional<content::Doing> doing_of(const Action& action) {
    if (std::holds_alternative<action::Step>(action)) {
        return content::Doing::walking;
    }
    return std::holds_alternative<action::Wait>(action) ? std::optional{content::Doing::waiting}
                                                        : std::nullopt;
}

bool is_part_of_talk(const Action& action) {
    return std::holds_alternative<action::Answer>(action) ||
           std::holds_alternative<action::Buy>(action) ||
           std::holds_alternative<action::Sell>(action) ||
           std::holds_alternative<action::TakeLeave>(action);
}

} // namespace

Objection execute_command(RuleContext& rules, const view::Command& command) {
    if (rules.world().ending) {
        return Refusal{Code::game_over};
    }
    const Action action = intent_of(rules, *rules.hero(), command.action);
    if (Objection objection = check_command(rules, command.action);
        is_refusal(objection) || (objection && !command.confirmed)) {
        return objection;
    }

    const std::vector<view::Trace> traces = std::exchange(rules.player.traces, {});
    const view::LevelKey origin = rules.level().key;
    if (!is_part_of_talk(action)) {
        break_off_talk(rules);
    }
    rules.command.began = rules.now();
    rules.player.peeks_at.reset();
    const Ticks spent = carry_out(rules, *rules.hero(), action);
    resolve_pending(rules);
    review(rules);
    if ((spent.count > 0 || rules.command.idle_turns > 0) && !rules.world().ending) {
        if (!std::holds_alternative<action::Talk>(action)) {
            rules.story().parted_from = {};
        }
        pass_time(rules, spent);
        pass_lost_time(rules);
        rules.emit(fact::TimePassed{rules.command.idle_turns > 0});
        if (!rules.world().ending) {
            try_remedies(rules, doing_of(action));
        }
        resolve_pending(rules);
        review(rules);
        put_omen(rules);
    } else if (rules.level().key == origin) {
        // No time has passed, so what was heard still stands. Smells are found afresh.
        std::ranges::copy_if(
            traces, std::back_inserter(rules.player.traces),
            [](const view::Trace& trace) { return trace.sense == view::Sense::hearing; });
    }
    look_around(rules);
    return std::nullopt;
}

} // namespace andon::rules
