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

void become(const Turn& turn, Mind& mind, Awareness awareness) {
    mind.awareness = awareness;
    mind.since = turn.now();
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

bool is_wary(const Setting& setting) {
    return setting.now() < setting.level().wary_until;
}

/// The province is too wide to be roused as a whole.
bool could_rouse_level(const Setting& setting, const Actor& actor) {
    return setting.kind_of(actor).is(CreatureTrait::person) && !setting.level().plan;
}

/// Those who cannot shout still cry out, but only their near friends understand it.
void raise_alarm(Turn& turn, const Actor& actor, bool about_hero) {
    const bool person = turn.kind_of(actor).is(CreatureTrait::person);
    make_noise(turn, {actor.pos, turn.tuning.noise.shout / (person ? 1 : 3), Sound::alarm, &actor});
    if (about_hero && could_rouse_level(turn, actor)) {
        if (!is_wary(turn)) {
            tell(turn, "The alarm is up. Everyone here will be watchful for a while.",
                 Tone::warning);
        }
        turn.level().wary_until = turn.now() + turns(turn.tuning.senses.wary_turns);
    }
}

bool react_to_foe(Turn& turn, Actor& actor, const Sighting& foe) {
    Mind& mind = actor.mind;
    const bool sure = mind.awareness > Awareness::calm ||
                      within(actor.pos, foe.pos, turn.tuning.senses.certain_within);
    if (!sure || mind.awareness == Awareness::asleep) {
        arouse_suspicion(turn, actor, foe.pos);
        return true;
    }
    return start_hunt(turn, actor, *turn.level().actors.find(foe.id));
}

/// A comrade's body raises the house; a light with nobody holding it is worth a look.
bool react_to_ground(Turn& turn, Actor& actor) {
    std::optional<Pos> body;
    std::optional<Pos> stray_light;
    const Rect near = Rect::around(actor.pos, turn.tuning.senses.alert.light);
    world::each_within(turn.level().piles, near, [&](Pos pos, const std::vector<Item>& pile) {
        for (const Item& item : pile) {
            const bool comrade = item.remains_of && turn.content[item.remains_of].faction ==
                                                        turn.kind_of(actor).faction;
            const bool bait = item.discarded && is_lit(turn.content, item);
            if (contains(actor.mind.noted, pos)) {
                return;
            }
            if (comrade && sees_cell(turn, actor, pos)) {
                body = pos;
            } else if (bait && is_facing(turn, actor, pos) &&
                       turn.has_line_of_sight(actor.pos, pos)) {
                stray_light = pos;
            }
        }
    });
    if (body) {
        note(actor.mind, *body);
        start_search(turn, actor, {{}, *body, turn.now()});
        speak(turn, actor, Cue::mourns);
        raise_alarm(turn, actor, true);
    } else if (stray_light) {
        note(actor.mind, *stray_light);
        report(turn, actor, "turn towards the light.");
        arouse_suspicion(turn, actor, *stray_light);
    }
    return body || stray_light;
}

/// A flame in a foe's hand shows on the walls, whichever way one faces, and through closed eyelids.
bool react_to_glare(Turn& turn, Actor& actor) {
    constexpr int wakes_chance = 35;
    const Actor* hero = turn.hero();
    if (hero == nullptr || actor.mind.awareness > Awareness::calm ||
        turn.kind_of(actor).is(CreatureTrait::spirit) ||
        !within(actor.pos, hero->pos, content::largest_light_radius) ||
        turn.sunlight(actor.pos) > 0) {
        return false;
    }
    const auto reaches = [&](const Item& item) {
        return is_lit(turn.content, item) &&
               within(actor.pos, hero->pos, turn.content[item.kind].light->radius);
    };
    if (std::ranges::none_of(hero->pack, reaches) || !is_foe(turn, actor, *hero) ||
        is_fooled(turn, actor, *hero) || !turn.has_line_of_sight(actor.pos, hero->pos) ||
        is_in(turn.content, actor, State::blind) ||
        (actor.mind.awareness == Awareness::asleep && !turn.rng.percent(wakes_chance))) {
        return false;
    }
    arouse_suspicion(turn, actor, hero->pos);
    return true;
}

void let_time_pass(Turn& turn, Actor& actor) {
    Mind& mind = actor.mind;
    const content::SenseTuning& senses = turn.tuning.senses;
    const Ticks cold_for = turn.now() - (mind.lead ? mind.lead->when : Ticks{});
    if (mind.awareness == Awareness::hunting) {
        if (!mind.lead || mind.lead->where == actor.pos || cold_for > turns(senses.chase_turns)) {
            become(turn, mind, Awareness::searching);
            speak(turn, actor, Cue::loses);
        }
    } else if (mind.awareness == Awareness::searching
                   ? turn.now() - mind.since > turns(senses.search_turns)
                   : cold_for > turns(senses.suspicion_turns)) {
        calm_down(turn, actor);
        speak(turn, actor, Cue::gives_up);
    }
}

} // namespace

void note(Mind& mind, Pos pos) {
    mind.noted.push_back(pos);
    if (mind.noted.size() > most_noted) {
        mind.noted.erase(mind.noted.begin());
    }
}

void arouse_suspicion(Turn& turn, Actor& actor, Pos where) {
    Mind& mind = actor.mind;
    if (mind.awareness >= Awareness::searching) {
        const ActorId quarry = mind.lead ? mind.lead->quarry : ActorId{};
        // The noise of a blow or a missed shot says less than the attack itself just did.
        if (!quarry || mind.lead->when != turn.now()) {
            start_search(turn, actor, {quarry, where, turn.now()});
        }
        return;
    }
    const Awareness before = mind.awareness;
    become(turn, mind, Awareness::suspicious);
    follow(actor, {{}, where, turn.now()});
    if (before == Awareness::asleep) {
        report(turn, actor, "wake.", Tone::warning);
    } else if (before == Awareness::calm) {
        speak(turn, actor, Cue::suspects);
    }
}

void start_search(Turn& turn, Actor& actor, world::Lead lead) {
    if (actor.mind.stance == world::Stance::posing) {
        actor.mind.stance = world::Stance::free;
    }
    if (actor.mind.awareness != Awareness::hunting && actor.mind.stance == world::Stance::free) {
        become(turn, actor.mind, Awareness::searching);
        follow(actor, lead);
    }
}

bool start_hunt(Turn& turn, Actor& actor, Actor& quarry) {
    const Awareness before = actor.mind.awareness;
    const bool new_quarry = !actor.mind.lead || actor.mind.lead->quarry != quarry.id;
    follow(actor, {quarry.id, quarry.pos, turn.now()});
    if (before == Awareness::hunting && !new_quarry) {
        return false;
    }
    become(turn, actor.mind, Awareness::hunting);
    const bool hero = turn.is_hero(quarry);
    if (hero) {
        ++turn.level().record.times_seen;
        ++turn.player.statistics.times_seen;
    }
    if (turn.kind_of(actor).is(CreatureTrait::person)) {
        unmask(turn, quarry);
    }
    // Someone called to a search knows what to expect, and those in earshot have been told. But a
    // search may also begin with a bump or an attack that nobody else knows of.
    const bool news = before < Awareness::searching;
    const bool calls_out = news || actor.hp < actor.max_hp ||
                           (hero && could_rouse_level(turn, actor) && !is_wary(turn));
    if (hero && calls_out && !speak(turn, actor, Cue::spots) && news) {
        report(turn, actor, "notice you!", Tone::warning);
    }
    if (calls_out) {
        raise_alarm(turn, actor, hero);
    }
    return news;
}

void calm_down(Turn& turn, Actor& actor) {
    become(turn, actor.mind, Awareness::calm);
    actor.mind.lead.reset();
}

bool take_stock(Turn& turn, Actor& actor, const Perception& perception) {
    Mind& mind = actor.mind;
    std::erase_if(mind.grudges,
                  [&](const world::Grudge& grudge) { return grudge.fades <= turn.now(); });
    if (perception.find(mind.leader) != nullptr) {
        for (const world::Grudge& grudge : turn.level().actors.find(mind.leader)->mind.grudges) {
            bear_grudge(mind, grudge);
        }
    }
    if (const Sighting* foe = perception.chosen_foe(mind)) {
        return react_to_foe(turn, actor, *foe);
    }
    if (react_to_glare(turn, actor) || mind.awareness == Awareness::asleep) {
        return true;
    }
    const content::CreatureDef& kind = turn.kind_of(actor);
    const bool keeps_watch = kind.is(CreatureTrait::person) && !kind.is(CreatureTrait::secret_ally);
    if (mind.awareness != Awareness::hunting && keeps_watch && react_to_ground(turn, actor)) {
        return true;
    }
    if (mind.awareness != Awareness::calm) {
        let_time_pass(turn, actor);
    }
    return false;
}

} // namespace andon::rules
