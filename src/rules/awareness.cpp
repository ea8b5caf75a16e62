#include "rules/awareness.hpp"

#include "rules/body.hpp"
#include "rules/narration.hpp"
#include "rules/noise.hpp"
#include "rules/senses.hpp"
#include "rules/society.hpp"
#include "rules/speech.hpp"

namespace andon::rules {

namespace {

using content::Cue;
using world::Mind;

constexpr std::size_t most_noted = 8;

void become(const RuleContext& rules, Mind& mind, Awareness awareness) {
    mind.awareness = awareness;
    mind.since = rules.now();
    mind.waypoint.reset();
    mind.chore.reset();
    mind.chore_until = {};
}

void follow(Actor& actor, world::Lead lead) {
    actor.mind.lead = lead;
    if (lead.where != actor.pos) {
        actor.facing = direction_towards(actor.pos, lead.where);
    }
}

bool is_wary(const ReadContext& rules) {
    return rules.now() < rules.level().wary_until;
}

/// The province is too wide to be roused as a whole.
bool could_rouse_level(const ReadContext& rules, const Actor& actor) {
    return rules.kind_of(actor).is(CreatureTrait::person) && !rules.level().plan;
}

/// Those who cannot shout still cry out, but only their near friends understand it.
void raise_alarm(RuleContext& rules, const Actor& actor, bool about_hero) {
    const bool person = rules.kind_of(actor).is(CreatureTrait::person);
    make_noise(rules,
               {actor.pos, rules.tuning.noise.shout / (person ? 1 : 3), Sound::alarm, &actor});
    if (about_hero && could_rouse_level(rules, actor)) {
        if (!is_wary(rules)) {
            tell(rules, "The alarm is up. Everyone here will be watchful for a while.",
                 Tone::warning);
        }
        rules.level().wary_until = rules.now() + turns(rules.tuning.senses.wary_turns);
    }
}

bool react_to_foe(RuleContext& rules, Actor& actor, const Sighting& foe) {
    Mind& mind = actor.mind;
    const bool sure = mind.awareness > Awareness::calm ||
                      within(actor.pos, foe.pos, rules.tuning.senses.certain_within);
    if (!sure || mind.awareness == Awareness::asleep) {
        arouse_suspicion(rules, actor, foe.pos);
        return true;
    }
    return start_hunt(rules, actor, *rules.level().actors.find(foe.id));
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
            const bool bait = item.discarded && is_lit(rules.content, item);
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
        note(actor.mind, *body);
        start_search(rules, actor, {{}, *body, rules.now()});
        speak(rules, actor, Cue::mourns);
        raise_alarm(rules, actor, true);
    } else if (stray_light) {
        note(actor.mind, *stray_light);
        report(rules, actor, "turn towards the light.");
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
        return is_lit(rules.content, item) &&
               within(actor.pos, hero->pos, rules.content[item.kind].light->radius);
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
            become(rules, mind, Awareness::searching);
            speak(rules, actor, Cue::loses);
        }
    } else if (mind.awareness == Awareness::searching
                   ? rules.now() - mind.since > turns(senses.search_turns)
                   : cold_for > turns(senses.suspicion_turns)) {
        calm_down(rules, actor);
        speak(rules, actor, Cue::gives_up);
    }
}

} // namespace

void note(Mind& mind, Pos pos) {
    mind.noted.push_back(pos);
    if (mind.noted.size() > most_noted) {
        mind.noted.erase(mind.noted.begin());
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
    become(rules, mind, Awareness::suspicious);
    follow(actor, {{}, where, rules.now()});
    if (before == Awareness::asleep) {
        report(rules, actor, "wake.", Tone::warning);
    } else if (before == Awareness::calm) {
        speak(rules, actor, Cue::suspects);
    }
}

void start_search(RuleContext& rules, Actor& actor, world::Lead lead) {
    if (actor.mind.stance == world::Stance::posing) {
        actor.mind.stance = world::Stance::free;
    }
    if (actor.mind.awareness != Awareness::hunting && actor.mind.stance == world::Stance::free) {
        become(rules, actor.mind, Awareness::searching);
        follow(actor, lead);
    }
}

bool start_hunt(RuleContext& rules, Actor& actor, Actor& quarry) {
    const Awareness before = actor.mind.awareness;
    const bool new_quarry = !actor.mind.lead || actor.mind.lead->quarry != quarry.id;
    follow(actor, {quarry.id, quarry.pos, rules.now()});
    if (before == Awareness::hunting && !new_quarry) {
        return false;
    }
    become(rules, actor.mind, Awareness::hunting);
    const bool hero = rules.is_hero(quarry);
    if (hero) {
        ++rules.level().record.times_seen;
        ++rules.player.statistics.times_seen;
    }
    if (rules.kind_of(actor).is(CreatureTrait::person)) {
        unmask(rules, quarry);
    }
    // Someone called to a search knows what to expect, and those in earshot have been told. But a
    // search may also begin with a bump or an attack that nobody else knows of.
    const bool news = before < Awareness::searching;
    const bool calls_out = news || actor.hp < actor.max_hp ||
                           (hero && could_rouse_level(rules, actor) && !is_wary(rules));
    if (hero && calls_out && !speak(rules, actor, Cue::spots) && news) {
        report(rules, actor, "notice you!", Tone::warning);
    }
    if (calls_out) {
        raise_alarm(rules, actor, hero);
    }
    return news;
}

void calm_down(RuleContext& rules, Actor& actor) {
    become(rules, actor.mind, Awareness::calm);
    actor.mind.lead.reset();
}

bool update_awareness(RuleContext& rules, Actor& actor, const Perception& perception) {
    Mind& mind = actor.mind;
    std::erase_if(mind.grudges,
                  [&](const world::Grudge& grudge) { return grudge.fades <= rules.now(); });
    if (perception.find(mind.leader) != nullptr) {
        for (const world::Grudge& grudge : rules.level().actors.find(mind.leader)->mind.grudges) {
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
