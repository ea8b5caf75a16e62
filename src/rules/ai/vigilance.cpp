#include "rules/ai/vigilance.hpp"

#include "rules/mechanics/awareness/awareness.hpp"
#include "rules/mechanics/awareness/offence.hpp"
#include "rules/mechanics/awareness/speech.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/senses.hpp"

namespace andon::rules {

namespace {

using content::Cue;
using world::Mind;

void glimpse_hero(RuleContext& rules, Actor& actor) {
    actor.mind.glimpsed_at = actor.mind.glimpsed_at.value_or(rules.now());
    arouse_suspicion(rules, actor, rules.hero()->pos);
}

/// The hero always has a move between a watcher's first glimpse and its alarm. Only what cannot
/// raise one is sure at once, from close by.
bool is_sure_of(const RuleContext& rules, const Actor& actor, const Sighting& foe) {
    const Mind& mind = actor.mind;
    if (mind.awareness == Awareness::asleep || mind.awareness >= Awareness::searching) {
        return mind.awareness != Awareness::asleep;
    }
    const bool is_close = within(actor.pos, foe.pos, rules.tuning.senses.certain_within);
    if (!foe.outsider) {
        return is_close || mind.awareness == Awareness::suspicious;
    }
    if (mind.glimpsed_at) {
        return rules.hero_has_moved_since(*mind.glimpsed_at);
    }
    return is_close && !rules.kind_of(actor).is(CreatureTrait::person);
}

bool react_to_foe(RuleContext& rules, Actor& actor, const Sighting& foe) {
    if (is_sure_of(rules, actor, foe)) {
        return start_hunt(rules, actor, *rules.actor(foe.id));
    }
    if (foe.outsider) {
        glimpse_hero(rules, actor);
    } else {
        arouse_suspicion(rules, actor, foe.pos);
    }
    return true;
}

/// A comrade's body raises the house; a light with nobody holding it is worth a look.
bool react_to_ground(RuleContext& rules, Actor& actor) {
    std::optional<Pos> body;
    std::optional<Pos> stray_light;
    const Rect near = Rect::around(actor.pos, rules.tuning.senses.alert.light);
    world::each_within(rules.level().piles, near, [&](Pos pos, const std::vector<Item>& pile) {
        for (const Item& item : pile) {
            const bool comrade = item.remains_of && rules.content[item.remains_of].faction ==
                                                        rules.kind_of(actor).faction;
            const bool bait = item.discarded && properties_of(rules.content, item).is_lit();
            if (contains(actor.mind.noted, pos)) {
                return;
            }
            if (comrade && sees_cell(rules, actor, pos)) {
                body = pos;
            } else if (bait && is_facing(rules, actor, pos) &&
                       rules.has_line_of_sight(actor.pos, pos)) {
                stray_light = pos;
            }
        }
    });
    if (body) {
        actor.mind.note(*body);
        start_search(rules, actor, {{}, *body, rules.now()});
        speak(rules, actor, Cue::mourns);
        raise_alarm(rules, actor, true);
    } else if (stray_light) {
        actor.mind.note(*stray_light);
        rules.emit(fact::Distracted{actor.id});
        arouse_suspicion(rules, actor, *stray_light);
    }
    return body || stray_light;
}

/// The hero's light, or the hero's shadow on paper.
bool react_to_signs(RuleContext& rules, Actor& actor) {
    constexpr int wakes_chance = 35;
    const Actor* hero = rules.hero();
    if (hero == nullptr || actor.mind.awareness > Awareness::calm) {
        return false;
    }
    const bool sees_a_sign =
        would_see_glare(rules, actor, *hero, hero->pos, hero->facing) ||
        (!hero->hidden_since && would_see_shadow(rules, actor, *hero, hero->pos));
    if (!sees_a_sign || !is_foe(rules, actor, *hero) ||
        (actor.mind.awareness == Awareness::asleep && !rules.rng.percent(wakes_chance))) {
        return false;
    }
    glimpse_hero(rules, actor);
    return true;
}

void let_time_pass(RuleContext& rules, Actor& actor) {
    Mind& mind = actor.mind;
    const content::SenseTuning& senses = rules.tuning.senses;
    const Ticks cold_for = rules.now() - (mind.lead ? mind.lead->when : Ticks{});
    if (mind.awareness == Awareness::hunting) {
        if (!mind.lead || mind.lead->where == actor.pos || cold_for > turns(senses.chase_turns)) {
            set_awareness(rules, mind, Awareness::searching);
            speak(rules, actor, Cue::loses);
        }
        return;
    }
    const bool has_lost_interest = mind.awareness == Awareness::searching
                                       ? rules.now() - mind.since > turns(senses.search_turns)
                                       : cold_for > turns(senses.suspicion_turns);
    if (has_lost_interest) {
        calm_down(rules, actor);
        speak(rules, actor, Cue::gives_up);
    }
}

} // namespace

bool update_awareness(RuleContext& rules, Actor& actor, const Perception& perception) {
    Mind& mind = actor.mind;
    std::erase_if(mind.grudges,
                  [&](const world::Grudge& grudge) { return grudge.fades <= rules.now(); });
    if (perception.find(mind.leader) != nullptr) {
        for (const world::Grudge& grudge : rules.actor(mind.leader)->mind.grudges) {
            bear_grudge(mind, grudge);
        }
    }
    if (const Sighting* foe = perception.chosen_foe(mind)) {
        return react_to_foe(rules, actor, *foe);
    }
    if (react_to_signs(rules, actor) || mind.awareness == Awareness::asleep) {
        return true;
    }
    const content::CreatureDef& kind = rules.kind_of(actor);
    const bool keeps_watch = kind.is(CreatureTrait::person) && !kind.is(CreatureTrait::secret_ally);
    if (mind.awareness != Awareness::hunting && keeps_watch && react_to_ground(rules, actor)) {
        return true;
    }
    if (mind.awareness != Awareness::calm) {
        let_time_pass(rules, actor);
    }
    return false;
}

} // namespace andon::rules
