#include "rules/mechanics/awareness/awareness.hpp"

#include "rules/mechanics/awareness/disguise.hpp"
#include "rules/mechanics/awareness/noise.hpp"
#include "rules/mechanics/awareness/speech.hpp"

namespace andon::rules {

namespace {

using content::Cue;
using world::Mind;

void follow(RuleContext& rules, Actor& actor, world::Lead lead) {
    actor.mind.lead = lead;
    if (lead.where != actor.pos) {
        rules.turn_to(actor, direction_towards(actor.pos, lead.where));
    }
}

bool is_wary(const ReadContext& rules) {
    return rules.now() < rules.level().wary_until;
}

/// The province is too wide to be roused as a whole.
bool could_rouse_level(const ReadContext& rules, const Actor& actor) {
    return rules.kind_of(actor).is(CreatureTrait::person) && !rules.level().plan;
}

} // namespace

void set_awareness(const RuleContext& rules, Mind& mind, Awareness awareness) {
    mind.awareness = awareness;
    mind.since = rules.now();
    mind.waypoint.reset();
    mind.strategies.drop_chores();
}

/// Those who cannot shout still cry out, but only their near friends understand it.
void raise_alarm(RuleContext& rules, const Actor& actor, bool about_hero) {
    const bool person = rules.kind_of(actor).is(CreatureTrait::person);
    make_noise(rules,
               {actor.pos, rules.tuning.noise.shout / (person ? 1 : 3), Sound::alarm, &actor});
    if (about_hero && could_rouse_level(rules, actor)) {
        if (!is_wary(rules)) {
            rules.emit(fact::AlarmRaised{actor.id});
        }
        rules.level().wary_until = rules.now() + turns(rules.tuning.senses.wary_turns);
    }
}

void arouse_suspicion(RuleContext& rules, Actor& actor, Pos where) {
    Mind& mind = actor.mind;
    if (mind.awareness >= Awareness::searching) {
        const ActorId quarry = mind.lead ? mind.lead->quarry : ActorId{};
        // The noise of a blow or a missed shot says less than the attack itself just did.
        if (!quarry || mind.lead->when != rules.now()) {
            start_search(rules, actor, {quarry, where, rules.now()});
        }
        return;
    }
    const Awareness before = mind.awareness;
    set_awareness(rules, mind, Awareness::suspicious);
    follow(rules, actor, {{}, where, rules.now()});
    if (before == Awareness::asleep) {
        rules.emit(fact::Woke{actor.id});
    } else if (before == Awareness::calm) {
        speak(rules, actor, Cue::suspects);
    }
}

void start_search(RuleContext& rules, Actor& actor, world::Lead lead) {
    if (actor.mind.stance == world::Stance::posing) {
        actor.mind.stance = world::Stance::free;
    }
    if (actor.mind.awareness != Awareness::hunting && actor.mind.stance == world::Stance::free) {
        set_awareness(rules, actor.mind, Awareness::searching);
        follow(rules, actor, lead);
    }
}

bool start_hunt(RuleContext& rules, Actor& actor, Actor& quarry) {
    const Awareness before = actor.mind.awareness;
    const bool new_quarry = !actor.mind.is_after(quarry.id);
    follow(rules, actor, {quarry.id, quarry.pos, rules.now()});
    if (before == Awareness::hunting && !new_quarry) {
        return false;
    }
    set_awareness(rules, actor.mind, Awareness::hunting);
    const bool hero = rules.is_hero(quarry);

    if (rules.kind_of(actor).is(CreatureTrait::person)) {
        unmask(rules, quarry);
    }
    // Someone called to a search knows what to expect, and those in earshot have been told. But a
    // search may also begin with a bump or an attack that nobody else knows of.
    const bool news = before < Awareness::searching;
    const bool calls_out = news || actor.hp < actor.max_hp ||
                           (hero && could_rouse_level(rules, actor) && !is_wary(rules));
    const bool spoke = hero && calls_out && speak(rules, actor, Cue::spots);
    rules.emit(fact::Noticed{actor.id, quarry.id, news && !spoke});
    if (calls_out) {
        raise_alarm(rules, actor, hero);
    }
    return news;
}

void calm_down(RuleContext& rules, Actor& actor) {
    set_awareness(rules, actor.mind, Awareness::calm);
    actor.mind.lead.reset();
    actor.mind.glimpsed_at.reset();
    actor.wind_up.reset();
}

} // namespace andon::rules
