#include "rules/effects/reactions.hpp"

#include "rules/core/pending.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/reactions.hpp"
#include "rules/query/senses.hpp"
#include "rules/query/stats.hpp"
#include "rules/query/story/requirements.hpp"

#include <utility>

namespace andon::rules {

namespace {

using content::Reaction;
using content::Target;
using content::Trigger;
using view::Source;

/// What a reaction is a reaction to.
struct Occasion {
    Trigger trigger;
    Actor* bearer = nullptr; ///< None for an item that lies on the ground.
    ActorId other;
    std::optional<Pos> pos;     ///< If it is not where the bearer stands.
    std::optional<Cause> cause; ///< If it is not the reaction's own doing.

    Pos where() const { return pos ? *pos : bearer->pos; }
    ActorId bearer_id() const { return bearer != nullptr ? bearer->id : ActorId{}; }
};

/// A bearer answers for its own nature, gear and skills, but not for what only befalls it.
Cause cause_of(const Occasion& occasion, const Source& source, const Item* item) {
    if (occasion.cause) {
        return *occasion.cause;
    }
    if (item != nullptr) {
        return {occasion.bearer_id(), Means::item, item->kind};
    }
    if (std::holds_alternative<content::CreatureRef>(source)) {
        return occasion.trigger == Trigger::dies
                   ? Cause{{}, Means::death, source}
                   : Cause{occasion.bearer_id(), Means::nature, source};
    }
    if (std::holds_alternative<content::SkillRef>(source)) {
        return {occasion.bearer_id(), Means::skill, source};
    }
    if (std::holds_alternative<content::ConditionRef>(source)) {
        return {{}, Means::condition, source};
    }
    return {
        {}, std::holds_alternative<content::TaleRef>(source) ? Means::tale : Means::ground, source};
}

/// A cooldown stays with the thing that has it: an item, a cell or a creature.
Ticks& ready_at(RuleContext& rules, const Occasion& occasion, const Source& source, int index,
                Item* item) {
    world::Cooldowns* cooldowns = nullptr;
    if (item != nullptr) {
        cooldowns = &item->cooldowns;
    } else if (std::holds_alternative<content::TerrainRef>(source)) {
        cooldowns = &rules.level().cooldowns[occasion.where()];
    } else {
        cooldowns = &occasion.bearer->cooldowns;
    }
    world::Cooldown* kept = find_where(*cooldowns, [&](const world::Cooldown& each) {
        return each.source == source && each.index == index;
    });
    return (kept != nullptr ? *kept : cooldowns->emplace_back(world::Cooldown{source, index}))
        .until;
}

/// So darkness, blindness or a pillar is the answer to a gaze.
bool looks_on(const ReadContext& rules, const Actor& other, const Actor& bearer) {
    const bool sees = rules.is_hero(other) ? hero_sees(rules, bearer) &&
                                                 rules.has_line_of_sight(other.pos, bearer.pos)
                                           : perceives(rules, other, bearer);
    return sees && is_foe(rules, bearer, other) && !is_in(rules.content, other, State::blind);
}

void queue(RuleContext& rules, const Reaction& reaction, const Occasion& occasion,
           const Cause& cause) {
    const auto on_self = [&](const content::Effects& effects) {
        if (occasion.bearer != nullptr) {
            queue_effects(rules, effects, *occasion.bearer, cause);
        } else {
            queue_effects_at(rules, effects, occasion.where(), cause);
        }
    };
    on_self(reaction.on_self);
    if (reaction.target == Target::self) {
        on_self(reaction.effects);
    } else if (reaction.target == Target::other) {
        if (const Actor* other = rules.actor(occasion.other)) {
            queue_effects(rules, reaction.effects, *other, cause);
        }
    } else if (occasion.bearer != nullptr) {
        for (const Actor* other :
             rules.level().actors.within(Rect::around(occasion.bearer->pos, view::sight_radius))) {
            if (looks_on(rules, *other, *occasion.bearer)) {
                queue_effects(rules, reaction.effects, *other, cause);
            }
        }
    }
}

void learn_quality(RuleContext& rules, Item& item, const Source& source) {
    for (view::Quality& quality : item.qualities) {
        if (!quality.known && source == Source{quality.kind}) {
            rules.emit(fact::QualityLearnt{thing_of(rules.content, item), quality.kind});
            quality.known = true;
        }
    }
}

void set_off(RuleContext& rules, const Occasion& occasion, const content::Reactions& reactions,
             const Source& source, Item* item = nullptr) {
    for (int index = 0; index < std::ssize(reactions); ++index) {
        const Reaction& reaction = reactions[index];
        if (reaction.on != occasion.trigger) {
            continue;
        }
        Ticks* ready =
            reaction.cooldown > 0 ? &ready_at(rules, occasion, source, index, item) : nullptr;
        if ((ready != nullptr && rules.now() < *ready) ||
            !holds(rules, reaction.requirement,
                   {.speaker = occasion.other, .bearer = occasion.bearer_id()}) ||
            (reaction.chance && !rules.rng.percent(*reaction.chance))) {
            continue;
        }
        if (ready != nullptr) {
            *ready = rules.now() + turns(reaction.cooldown);
        }
        const Cause cause = cause_of(occasion, source, item);
        if (occasion.bearer != nullptr && !reaction.does.empty()) {
            rules.emit(fact::Reacted{occasion.bearer->id, cause.source, reaction.does});
        }
        if (item != nullptr && rules.is_hero(item->owner)) {
            learn_quality(rules, *item, source);
        }
        queue(rules, reaction, occasion, cause);
    }
}

/// Says which triggers each fact pulls, and whose.
struct Reactor {
    RuleContext& rules;

    /// Everything that a creature bears.
    void pull(Trigger trigger, ActorId bearer, ActorId other = {}) const {
        const Occasion occasion{trigger, rules.actor(bearer), other};
        if (occasion.bearer == nullptr) {
            return;
        }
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
        if (moved.gait != fact::Gait::shifted &&
            !rules.kind_of(*rules.actor(moved.who.id)).is(CreatureTrait::flies)) {
            pull(Trigger::step, moved.who.id);
        }
    }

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
