#include "rules/ai/vigilance.hpp"

#include "rules/mechanics/awareness/awareness.hpp"
#include "rules/mechanics/awareness/offence.hpp"
#include "rules/mechanics/awareness/speech.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/senses.hpp"
#include "rules/query/stats.hpp"

namespace andon::rules {

namespace {

using content::Cue;
using world::Mind;

bool react_to_foe(RuleContext& rules, Actor& actor, const Sighting& foe) {
    Mind& mind = actor.mind;
    const bool sure = mind.awareness > Awareness::calm ||
                      within(actor.pos, foe.pos, rules.tuning.senses.certain_within);
    if (!sure || mind.awareness == Awareness::asleep) {
        arouse_suspicion(rules, actor, foe.pos);
        return true;
    }
    return start_hunt(rules, actor, *rules.actor(foe.id));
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

/// A flame in a foe's hand shows on the walls, whichever way one faces, and through closed eyelids.
bool react_to_glare(RuleContext& rules, Actor& actor) {
    constexpr int wakes_chance = 35;
    const Actor* hero = rules.hero();
    if (hero == nullptr || actor.mind.awareness > Awareness::calm ||
        rules.kind_of(actor).is(CreatureTrait::spirit) ||
        !within(actor.pos, hero->pos, content::largest_light_radius) ||
        rules.sunlight(actor.pos) > 0) {
        return false;
    }
    const auto reaches = [&](const Item& item) {
        return properties_of(rules.content, item).is_lit() &&
               within(actor.pos, hero->pos, properties_of(rules.content, item).light()->radius);
    };
    if (std::ranges::none_of(hero->pack, reaches) || !is_foe(rules, actor, *hero) ||
        is_fooled(rules, actor, *hero) || !rules.has_line_of_sight(actor.pos, hero->pos) ||
        is_in(rules.content, actor, State::blind) ||
        (actor.mind.awareness == Awareness::asleep && !rules.rng.percent(wakes_chance))) {
        return false;
    }
    arouse_suspicion(rules, actor, hero->pos);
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
    if (react_to_glare(rules, actor) || mind.awareness == Awareness::asleep) {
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
