#include "rules/effects/reactions.hpp"

#include "rules/effects/feats.hpp"
#include "rules/effects/gear_moods.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/query/reactions.hpp"

#include <utility>

namespace andon::rules {

namespace {

using content::Trigger;

/// Says which triggers each fact pulls, and whose.
struct Reactor {
    RuleContext& rules;

    /// Everything that a creature bears.
    void pull(Trigger trigger, ActorId bearer, ActorId other = {}) const {
        const Occasion occasion{trigger, rules.actor(bearer), other};
        if (occasion.bearer == nullptr) {
            return;
        }
        if (rules.is_hero(bearer)) {
            judge_feats(rules, trigger, other);
        }
        review_gear(rules, occasion);
        each_reactions(rules, *occasion.bearer,
                       [&]<class Ref>(const content::Reactions& reactions, Ref source, Item* item) {
                           // A condition keeps its own time.
                           const bool ticks_itself = trigger == Trigger::each_turn &&
                                                     std::is_same_v<Ref, content::ConditionRef>;
                           if (!reactions.empty() && !ticks_itself) {
                               set_off(rules, occasion, reactions, source, item);
                           }
                       });
    }

    /// One definition alone.
    void pull_on(const Occasion& occasion, auto source) const {
        set_off(rules, occasion, rules.content[source].reactions, source);
    }

    void pull_on_item(const Occasion& occasion, Item& item) const {
        properties_of(rules.content, item)
            .each_reactions([&](const content::Reactions& reactions, auto source) {
                set_off(rules, occasion, reactions, source, &item);
            });
    }

    void operator()(const fact::Moved& moved) const {
        const Actor& mover = *rules.actor(moved.who.id);
        if (moved.gait != fact::Gait::shifted && !rules.kind_of(mover).is(CreatureTrait::flies)) {
            pull(Trigger::step, mover.id);
        }
        if (moved.gait == fact::Gait::leap) {
            pull(Trigger::leaps, mover.id);
        }
        const Actor* quarry = mover.mind.lead ? rules.actor(mover.mind.lead->quarry) : nullptr;
        if (quarry != nullptr && moved.gait == fact::Gait::walk &&
            mover.mind.is_hunting(quarry->id) && steps_between(moved.to, quarry->pos) == 1 &&
            steps_between(moved.from, quarry->pos) > 1) {
            pull(Trigger::approached, quarry->id, mover.id);
        }
    }

    void operator()(const fact::Attacked& attack) const {
        if (attack.missile) {
            pull(Trigger::shot_at, attack.target.id, attack.who.id);
        } else {
            pull(Trigger::attacks, attack.who.id, attack.target.id);
        }
        pull(Trigger::attacked, attack.target.id, attack.who.id);
        if (!attack.hit) {
            pull(Trigger::dodges, attack.target.id, attack.who.id);
        }
    }

    void operator()(const fact::LanternOpened& each) const { pull(Trigger::opens, each.who.id); }
    void operator()(const fact::LightLost& each) const {
        pull(Trigger::doused, each.who.id, each.cause.by.id);
    }
    void operator()(const fact::Dazzled& each) const {
        pull(Trigger::dazzles, each.by.id, each.who.id);
    }
    void operator()(const fact::Waited& each) const { pull(Trigger::waits, each.who.id); }
    void operator()(const fact::ItemThrown& each) const { pull(Trigger::throws, each.who.id); }
    void operator()(const fact::SpellCast& each) const { pull(Trigger::casts, each.who.id); }
    void operator()(const fact::GiftTaken& each) const { pull(Trigger::taken, each.who.id); }

    void operator()(const fact::Scorched& scorched) const {
        pull_on({.trigger = Trigger::step,
                 .bearer = rules.actor(scorched.who.id),
                 .cause = scorched.cause},
                scorched.terrain);
    }

    void operator()(const fact::Operated& operated) const {
        pull_on(
            {.trigger = Trigger::used, .bearer = rules.actor(operated.who.id), .pos = operated.pos},
            operated.terrain);
        if (rules.content[operated.terrain].is_dark_lamp()) {
            pull(Trigger::kindles, operated.who.id);
        }
    }

    void operator()(const fact::BlowLanded& blow) const {
        const Actor& target = *rules.actor(blow.target.id);
        if (!blow.ranged) {
            pull(Trigger::strikes, blow.who.id, target.id);
        }
        if (target.is_alive()) {
            pull(Trigger::struck, target.id, blow.who.id);
        }
        if (!blow.ranged && steps_between(rules.actor(blow.who.id)->pos, target.pos) == 1) {
            pull(Trigger::touched, target.id, blow.who.id);
        }
    }

    void operator()(const fact::Wounded& wounded) const {
        if (wounded.failing) {
            pull(Trigger::failing, wounded.who.id, wounded.cause.by.id);
        }
    }

    void operator()(const fact::Died& died) const {
        // Nothing follows from the hero's death.
        if (rules.is_hero(died.who.id)) {
            return;
        }
        if (died.killer.id != died.who.id) {
            pull(Trigger::kills, died.killer.id, died.who.id);
        }
        pull(Trigger::dies, died.who.id, died.killer.id);
    }

    void operator()(const fact::Noticed& noticed) const {
        if (rules.is_hero(noticed.target.id)) {
            rules.command.hero_was_noticed = true;
        } else {
            pull(Trigger::noticed, noticed.target.id, noticed.who.id);
        }
    }

    /// However many notice the hero in one command, the hero reacts once, to the latest of them.
    void operator()(const fact::TimePassed& /*time*/) const {
        if (!rules.command.hero_was_noticed || rules.world().ending) {
            return;
        }
        const Actor& hero = *rules.hero();
        const auto near =
            rules.level().actors.within(Rect::around(hero.pos, rules.tuning.senses.alert.light));
        const Actor* latest = *find_least(near, [&](const Actor* other) {
            return std::pair{!other->mind.is_after(hero.id), -other->mind.since.count};
        });
        pull(Trigger::noticed, hero.id, latest != &hero ? latest->id : ActorId{});
    }

    void operator()(const fact::TurnSpent& spent) const {
        if (rules.actor(spent.who.id)->is_alive()) {
            pull(spent.dark ? Trigger::in_dark : Trigger::in_light, spent.who.id);
            pull(Trigger::each_turn, spent.who.id);
        }
    }

    void operator()(const fact::LightChanged& change) const {
        pull(change.lit ? Trigger::lit : Trigger::unlit, change.who.id);
    }

    void operator()(const fact::ConditionTicked& tick) const {
        pull_on({Trigger::each_turn, rules.actor(tick.who.id)}, tick.condition);
    }

    void operator()(const fact::ConditionLost& lost) const {
        if (lost.ran_its_course) {
            pull_on({Trigger::ends, rules.actor(lost.who.id)}, lost.condition);
        }
    }

    void operator()(const fact::ItemUsed& used) const {
        if (used.handling == fact::Handling::apply) {
            pull_on_item({Trigger::used, rules.actor(used.who.id)},
                         *find_item(rules, used.who.id, used.thing.id));
            pull(Trigger::consumes, used.who.id);
        } else if (used.handling == fact::Handling::shutter) {
            pull(Trigger::shutters, used.who.id);
        }
    }

    void operator()(const fact::ItemExpired& expired) const {
        const world::Holder holder =
            expired.holder.id ? world::Holder{expired.holder.id} : expired.pos;
        // Each of a stack goes off by itself.
        for (int left = expired.thing.count; left > 0; --left) {
            pull_on_item({.trigger = Trigger::burns_out,
                          .bearer = rules.actor(expired.holder.id),
                          .pos = expired.pos,
                          .cause = expired.cause},
                         *find_item(rules, holder, expired.thing.id));
        }
    }

    void operator()(const auto& /*other*/) const {}
};

} // namespace

void react_to(RuleContext& rules, const Fact& fact) {
    fact.visit(Reactor{rules});
}

void sense_light(RuleContext& rules, Actor& actor) {
    if (!has_reaction(rules, actor, {Trigger::lit, Trigger::unlit})) {
        actor.was_lit.reset();
        return;
    }
    const bool lit = !rules.is_dark(actor.pos);
    if (std::exchange(actor.was_lit, lit) == !lit) {
        rules.emit(fact::LightChanged{actor.id, lit});
    }
}

} // namespace andon::rules
