#include "rules/actions/actions.hpp"

#include "rules/actions/confirmation.hpp"
#include "rules/mechanics/awareness/awareness.hpp"
#include "rules/mechanics/awareness/disguise.hpp"
#include "rules/mechanics/awareness/noise.hpp"
#include "rules/mechanics/awareness/speech.hpp"
#include "rules/mechanics/combat.hpp"
#include "rules/mechanics/fire.hpp"
#include "rules/mechanics/items/flames.hpp"
#include "rules/mechanics/memory.hpp"
#include "rules/mechanics/movement.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/ground.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/odds.hpp"
#include "rules/query/stats.hpp"
#include "rules/query/story/towns.hpp"

namespace andon::rules {

namespace {

Objection hazard_warning(const ReadContext& rules, const Actor& actor, Pos pos) {
    if (rules.is_hero(actor)) {
        return confirm_if_dangerous(rules, actor, pos);
    }
    return rules.terrain(pos).is_harmful() ? view::question::Hazard{rules.level().terrain_at(pos)}
                                           : Objection{};
}

int footstep_loudness(const ReadContext& rules, const Actor& actor) {
    int loudness = rules.is_hero(actor) ? rules.content[rules.world().player.role].footsteps
                                        : rules.tuning.noise.footsteps;
    for (const Item& item : actor.pack) {
        if (item.is_in_use()) {
            loudness += properties_of(rules.content, item).noise();
        }
    }
    return std::max(loudness, rules.terrain(actor.pos).step_noise);
}

void look_underfoot(RuleContext& rules, Pos pos) {
    fact::ItemsUnderfoot found;
    for (const Item& item : rules.pile(pos)) {
        found.things.push_back(thing_of(rules.content, item));
    }
    if (!found.things.empty()) {
        rules.emit(found);
    }
}

void set_foot(RuleContext& rules, Actor& actor, int least_loudness) {
    if (rules.kind_of(actor).is(CreatureTrait::flies)) {
        return;
    }
    if (rules.is_hero(actor)) {
        look_underfoot(rules, actor.pos);
    }
    if (!rules.kind_of(actor).is(CreatureTrait::spirit) &&
        !is_in(rules.content, actor, State::silent)) {
        const int loudness = std::max(least_loudness, footstep_loudness(rules, actor));
        make_noise(rules, {actor.pos, loudness, Sound::tread, &actor});
        // The hero is listening for patrols, and so hears them from further off.
        if (!rules.is_hero(actor) && rules.kind_of(actor).is(CreatureTrait::person) &&
            !rules.level().plan && !hero_sees(rules, actor) &&
            reaches_hero(rules, actor.pos, loudness + rules.tuning.noise.hearing)) {
            mark_heard(rules, actor.pos);
        }
    }
}

int walk(RuleContext& rules, Actor& actor, Direction way) {
    const Pos from = actor.pos;
    move_actor(rules, actor, from + way, fact::Gait::walk);
    const content::TerrainDef& left = rules.terrain(from);
    if (keeps_order(rules, actor) && left.is(TerrainTrait::door) && !left.is_closed_door() &&
        rules.pile(from).empty() && rules.level().actors.at(from) == nullptr) {
        switch_terrain(rules, from, true);
    }
    set_foot(rules, actor, 0);
    return 1;
}

bool takes_boulder(const content::TerrainDef& terrain) {
    return terrain.filled || !terrain.traits.has_any({TerrainTrait::solid, TerrainTrait::stairs});
}

/// Pushes the boulder one cell on and steps into its place.
int push_boulder(RuleContext& rules, Actor& pusher, Direction way) {
    const Pos from = pusher.pos + way;
    const Pos to = from + way;
    const content::TerrainRef boulder = rules.level().terrain_at(from);
    uncover(rules, to);
    const content::TerrainDef& beyond = rules.terrain(to);
    if (!takes_boulder(beyond) || !rules.level().terrain.is_made(to) ||
        rules.level().actors.at(to) != nullptr) {
        rules.emit(fact::Foiled{pusher.id, fact::Obstacle::behind_boulder, boulder});
        return 1;
    }
    if (beyond.filled) {
        rules.emit(fact::HoleFilled{boulder, rules.level().terrain_at(to)});
        rules.set_terrain(to, beyond.filled);
    } else {
        rules.level().under_boulders[to] = rules.level().terrain_at(to);
        rules.set_terrain(to, boulder);
    }
    // Where it has never been moved from, it stood on ground like the pusher's, or on its own dust.
    const auto uncovered = rules.level().under_boulders.extract(from);
    content::TerrainRef left = rules.level().terrain_at(pusher.pos);
    if (uncovered) {
        left = uncovered.mapped();
    } else if (!rules.content[left].traits.empty() || !rules.content[left].reactions.empty()) {
        left = rules.tuning.legend.at('.').terrain;
    }
    rules.set_terrain(from, left);
    // Made at the boulder, so that listeners come to it and the pusher can slip away.
    make_noise(rules, {beyond.filled ? to : from, rules.tuning.noise.boulder, Sound::clatter,
                       &pusher, fact::Din::grinding});
    return walk(rules, pusher, way);
}

bool is_in_a_narrow_place(const ReadContext& rules, Pos pos) {
    return std::ranges::count_if(all_directions, [&](Direction way) {
               return rules.terrain(pos + way).has_corners();
           }) > 2;
}

/// `kind` is what the other is, or is taken for.
bool can_change_places(const ReadContext& rules, const Actor& actor, const Actor& other,
                       const content::CreatureDef& kind) {
    return !rules.is_hero(other) && !kind.is(CreatureTrait::rooted) &&
           can_stand_on(kind, rules.terrain(actor.pos)) &&
           can_stand_on(rules.kind_of(actor), rules.terrain(other.pos));
}

bool patrols(const ReadContext& rules, const Actor& actor) {
    return content::first_of<content::strategy::Patrol>(rules.kind_of(actor).minds) != nullptr;
}

/// Walking into someone who is not being attacked: a word, a change of places, or a discovery.
int meet(RuleContext& rules, Actor& actor, Actor& other, Direction way) {
    if (rules.is_hero(actor) && is_mere_obstacle(rules, other)) {
        return walk(rules, actor, way);
    }
    if (other.mind.stance == world::Stance::posing || other.hidden_since ||
        is_foe(rules, actor, other)) {
        other.hidden_since.reset();
        if (!rules.is_hero(other)) {
            start_search(rules, other, {actor.id, actor.pos, rules.now()});
        }
        rules.emit(fact::Bumped{actor.id, other.id});
        if (!rules.is_hero(actor) && is_foe(rules, actor, other)) {
            start_hunt(rules, actor, other);
        }
        return 1;
    }
    // Were the way always given, a guard and whoever he meets could change places for ever.
    constexpr int jostle_chance = 33;
    if (!rules.is_hero(actor) && actor.mind.awareness == Awareness::calm &&
        (patrols(rules, actor) || patrols(rules, other)) && rules.rng.percent(jostle_chance)) {
        return 1;
    }
    const bool talks = rules.is_hero(actor) && other.mind.awareness != Awareness::asleep &&
                       rules.story().parted_from != other.id &&
                       speak(rules, other, content::Cue::greets);
    const bool gives_way = can_change_places(rules, actor, other, rules.kind_of(other));
    return gives_way && (!talks || is_in_a_narrow_place(rules, other.pos)) ? walk(rules, actor, way)
                                                                           : 1;
}

bool can_be_leapt(const ReadContext& rules, Pos from, Direction way) {
    const content::TerrainDef& gap = rules.terrain(from + way);
    return gap.is(TerrainTrait::sill) ? rules.terrain(from).is(TerrainTrait::roofed)
                                      : !gap.stops_missiles();
}

} // namespace

Objection check(const ReadContext& rules, const Actor& actor, const action::Step& step) {
    const Pos ahead = actor.pos + step.way;
    const content::TerrainDef& terrain = rules.terrain(ahead);
    const bool pushes = terrain.is(TerrainTrait::boulder) && rules.is_hero(actor);
    if (!pushes && !can_stand_on(rules.kind_of(actor), terrain)) {
        return Refusal{Code::blocked, rules.level().terrain_at(ahead)};
    }
    if (rules.cuts_corner(actor.pos, step.way) || rules.kind_of(actor).is(CreatureTrait::rooted)) {
        return Refusal{Code::corner};
    }
    if (is_in(rules.content, actor, State::held)) {
        return Refusal{Code::held};
    }
    if (shuns(rules, actor, ahead)) {
        return Refusal{Code::town};
    }
    if (const Actor* other = rules.is_hero(actor) ? known_creature(rules, actor, ahead) : nullptr;
        other != nullptr && !is_mere_obstacle(rules, *other) &&
        !can_change_places(rules, actor, *other, rules.content[apparent_kind(rules, *other)])) {
        return Refusal{Code::no_way_past, view::Who{other->id}};
    }
    if (!pushes) {
        return hazard_warning(rules, actor, ahead);
    }
    if (is_diagonal(step.way)) {
        return Refusal{Code::push_straight, rules.level().terrain_at(ahead)};
    }
    const content::TerrainDef* beyond = known_terrain(rules, actor, ahead + step.way);
    if (beyond != nullptr && !takes_boulder(*beyond) && !beyond->is(TerrainTrait::door)) {
        return Refusal{Code::behind_boulder, known_ground(rules, actor, ahead + step.way)};
    }
    return hazard_warning(rules, actor, ahead);
}

int perform(RuleContext& rules, Actor& actor, const action::Step& step) {
    rules.turn_to(actor, step.way);
    if (Actor* other = rules.level().actors.at(actor.pos + step.way)) {
        return meet(rules, actor, *other, step.way);
    }
    if (rules.terrain(actor.pos + step.way).is(TerrainTrait::boulder)) {
        return push_boulder(rules, actor, step.way);
    }
    const int spent = walk(rules, actor, step.way);
    strike_in_passing(rules, actor, step.way);
    return spent;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Leap& leap) {
    const Pos over = actor.pos + leap.way;
    if (is_in(rules.content, actor, State::held)) {
        return Refusal{Code::held};
    }
    if (rules.now() < actor.winded_until) {
        return Refusal{Code::winded};
    }
    if (!can_be_leapt(rules, actor.pos, leap.way) || rules.cuts_corner(actor.pos, leap.way) ||
        known_creature(rules, actor, over) != nullptr) {
        return Refusal{Code::cannot_leap};
    }
    const content::TerrainDef* landing = known_terrain(rules, actor, over + leap.way);
    if ((landing != nullptr && landing->is(TerrainTrait::solid)) ||
        known_creature(rules, actor, over + leap.way) != nullptr) {
        return Refusal{Code::no_landing};
    }
    return hazard_warning(rules, actor, over + leap.way);
}

int perform(RuleContext& rules, Actor& actor, const action::Leap& leap) {
    const Pos landing = actor.pos + leap.way + leap.way;
    rules.turn_to(actor, leap.way);
    if (rules.terrain(landing).is(TerrainTrait::solid) ||
        rules.level().actors.at(landing) != nullptr ||
        rules.cuts_corner(actor.pos + leap.way, leap.way)) {
        rules.emit(fact::Foiled{actor.id, fact::Obstacle::no_landing});
        if (rules.is_hero(actor)) {
            reveal_terrain(rules, Rect::around(landing, 0));
        }
        return 1;
    }
    act_suspiciously(rules, actor);
    move_actor(rules, actor, landing, fact::Gait::leap);
    if (!is_in(rules.content, actor, State::tireless)) {
        actor.winded_until = rules.now() + turns(rules.tuning.body.winded_turns);
    }
    act_suspiciously(rules, actor);
    set_foot(rules, actor, rules.tuning.noise.leap);
    return 1;
}

} // namespace andon::rules
