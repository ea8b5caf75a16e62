#include "rules/actions/movement.hpp"

#include "base/paths.hpp"
#include "base/text.hpp"
#include "rules/actions/actions.hpp"
#include "rules/awareness.hpp"
#include "rules/body.hpp"
#include "rules/effects/effects.hpp"
#include "rules/fire.hpp"
#include "rules/flames.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"
#include "rules/noise.hpp"
#include "rules/senses.hpp"
#include "rules/society.hpp"
#include "rules/speech.hpp"
#include "rules/story/towns.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

constexpr int vacancy_radius = 10;

Objection hazard_warning(const content::TerrainDef* terrain) {
    if (terrain != nullptr && terrain->is_harmful()) {
        return NeedsConfirming{fmt::format("Really step on the {}?", terrain->look.name)};
    }
    return std::nullopt;
}

int footstep_loudness(const ReadContext& rules, const Actor& actor) {
    int loudness = rules.is_hero(actor) ? rules.content[rules.world().player.role].footsteps
                                        : rules.tuning.noise.footsteps;
    for (const Item& item : actor.pack) {
        loudness += item.worn ? rules.content[item.kind].noise : 0;
    }
    return std::max(loudness, rules.terrain(actor.pos).step_noise);
}

void mention_pile(RuleContext& rules, Pos pos) {
    std::vector<std::string> names;
    for (const Item& item : rules.pile(pos)) {
        names.push_back(an_item(rules, item));
    }
    if (!names.empty()) {
        tell(rules, "Here: " + listed(names) + ".");
    }
}

void set_foot(RuleContext& rules, Actor& actor, int least_loudness) {
    if (rules.kind_of(actor).is(CreatureTrait::flies)) {
        return;
    }
    const content::TerrainDef& ground = rules.terrain(actor.pos);
    if (rules.is_hero(actor)) {
        if (ground.in_dark) {
            tell(rules, fmt::format("You tread on the {}!", ground.look.name), Tone::warning);
        }
        mention_pile(rules, actor.pos);
    }
    queue_effects(rules, ground.on_step, actor, {{}, "killed by " + ground.look.name});
    if (!rules.kind_of(actor).is(CreatureTrait::spirit) &&
        !is_in(rules.content, actor, State::silent)) {
        make_noise(rules, {actor.pos, std::max(least_loudness, footstep_loudness(rules, actor)),
                           Sound::tread, &actor});
    }
}

int walk(RuleContext& rules, Actor& actor, Direction way) {
    const Pos from = actor.pos;
    rules.move(actor, from + way);
    const content::TerrainDef& left = rules.terrain(from);
    const bool tidy = actor.mind.awareness == Awareness::calm &&
                      rules.kind_of(actor).strategy<content::strategy::Tend>() != nullptr;
    if (tidy && left.is(TerrainTrait::door) && !left.is_closed_door() && rules.pile(from).empty() &&
        rules.level().actors.at(from) == nullptr) {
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
        report(rules, pusher,
               "heave, but something is behind the " + rules.content[boulder].look.name + ".");
        return 1;
    }
    if (beyond.filled) {
        tell(rules, fmt::format("The {} fills the {}.", rules.content[boulder].look.name,
                                beyond.look.name));
        rules.set_terrain(to, beyond.filled);
    } else {
        rules.level().under_boulders[to] = rules.level().terrain_at(to);
        rules.set_terrain(to, boulder);
    }
    // Where it has never been moved from, it stood on ground like the pusher's, or on its own dust.
    const auto uncovered = rules.level().under_boulders.extract(from);
    const content::TerrainRef footing = rules.level().terrain_at(pusher.pos);
    const bool plain =
        rules.content[footing].traits.empty() && rules.content[footing].on_step.empty();
    rules.set_terrain(from, uncovered ? uncovered.mapped()
                            : plain   ? footing
                                      : rules.tuning.legend.at('.').terrain);
    // Made at the boulder, so that listeners come to it and the pusher can slip away.
    make_noise(rules, {beyond.filled ? to : from, rules.tuning.noise.boulder, Sound::clatter,
                       &pusher, "stone grinding"});
    return walk(rules, pusher, way);
}

bool is_in_a_narrow_place(const ReadContext& rules, Pos pos) {
    return std::ranges::count_if(all_directions, [&](Direction way) {
               return rules.terrain(pos + way).has_corners();
           }) > 2;
}

/// Walking into someone who is not being attacked: a word, a change of places, or a discovery.
int meet(RuleContext& rules, Actor& actor, Actor& other, Direction way) {
    if (other.mind.stance == world::Stance::posing || other.hidden_since ||
        is_foe(rules, actor, other)) {
        other.hidden_since.reset();
        start_search(rules, other, {actor.id, actor.pos, rules.now()});
        if (rules.is_hero(actor) || rules.is_hero(other)) {
            tell(rules, sentence(rules, actor, "walk into " + the(rules, other) + "!"),
                 Tone::warning);
        }
        if (!rules.is_hero(actor) && is_foe(rules, actor, other)) {
            start_hunt(rules, actor, other);
        }
        return 1;
    }
    const bool talks = rules.is_hero(actor) && other.mind.awareness != Awareness::asleep &&
                       rules.story().parted_from != other.id &&
                       speak(rules, other, content::Cue::greets);
    const bool gives_way = !rules.is_hero(other) &&
                           !rules.kind_of(other).is(CreatureTrait::rooted) &&
                           can_stand_on(rules.kind_of(other), rules.terrain(actor.pos)) &&
                           can_stand_on(rules.kind_of(actor), rules.terrain(other.pos));
    return gives_way && (!talks || is_in_a_narrow_place(rules, other.pos)) ? walk(rules, actor, way)
                                                                           : 1;
}

bool can_be_leapt(const ReadContext& rules, Pos from, Direction way) {
    const content::TerrainDef& gap = rules.terrain(from + way);
    return gap.is(TerrainTrait::sill) ? rules.terrain(from).is(TerrainTrait::roofed)
                                      : !gap.stops_missiles();
}

} // namespace

bool can_stand_on(const content::CreatureDef& kind, const content::TerrainDef& terrain) {
    return !terrain.is(TerrainTrait::solid) ||
           (terrain.is(TerrainTrait::water) && kind.is(CreatureTrait::swims)) ||
           (terrain.is(TerrainTrait::low) && !terrain.use && kind.is(CreatureTrait::flies));
}

std::optional<Pos> vacancy_near(const ReadContext& rules, Pos pos) {
    const auto is_ground = [&](Pos cell) { return !rules.terrain(cell).is(TerrainTrait::solid); };
    const auto path = path_to_nearest({Rect::around(pos, vacancy_radius),
                                       [&](Pos cell) {
                                           return Footing{is_ground(cell), !is_ground(cell)};
                                       }},
                                      pos, [&](Pos cell) {
                                          return is_ground(cell) &&
                                                 !rules.terrain(cell).is_harmful() &&
                                                 rules.level().actors.at(cell) == nullptr;
                                      });
    return !path ? std::nullopt : std::optional{path->empty() ? pos : path->front()};
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Step& step) {
    const Pos ahead = actor.pos + step.way;
    const content::TerrainDef& terrain = rules.terrain(ahead);
    const bool pushes = terrain.is(TerrainTrait::boulder) && rules.is_hero(actor);
    if (!pushes && !can_stand_on(rules.kind_of(actor), terrain)) {
        return Refused{fmt::format("The {} is in the way.", terrain.look.name)};
    }
    if (rules.cuts_corner(actor.pos, step.way) || rules.kind_of(actor).is(CreatureTrait::rooted)) {
        return Refused{"You cannot cut the corner."};
    }
    if (is_in(rules.content, actor, State::held)) {
        return Refused{"You are held fast."};
    }
    if (shuns(rules, actor, ahead)) {
        return Refused{"Not into a town."};
    }
    if (!pushes) {
        return hazard_warning(known_terrain(rules, actor, ahead));
    }
    if (is_diagonal(step.way)) {
        return Refused{fmt::format("The {} can only be pushed straight.", terrain.look.name)};
    }
    const content::TerrainDef* beyond = known_terrain(rules, actor, ahead + step.way);
    if (beyond != nullptr && !takes_boulder(*beyond) && !beyond->is(TerrainTrait::door)) {
        return Refused{fmt::format("The {} is behind it.", beyond->look.name)};
    }
    return std::nullopt;
}

int perform(RuleContext& rules, Actor& actor, const action::Step& step) {
    actor.facing = step.way;
    if (Actor* other = rules.level().actors.at(actor.pos + step.way)) {
        return meet(rules, actor, *other, step.way);
    }
    if (rules.terrain(actor.pos + step.way).is(TerrainTrait::boulder)) {
        return push_boulder(rules, actor, step.way);
    }
    return walk(rules, actor, step.way);
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Leap& leap) {
    const Pos over = actor.pos + leap.way;
    if (is_in(rules.content, actor, State::held)) {
        return Refused{"You are held fast."};
    }
    if (rules.now() < actor.winded_until) {
        return Refused{"You are still winded."};
    }
    if (!can_be_leapt(rules, actor.pos, leap.way) || rules.cuts_corner(actor.pos, leap.way) ||
        known_creature(rules, actor, over) != nullptr) {
        return Refused{"You cannot leap over that from here."};
    }
    const content::TerrainDef* landing = known_terrain(rules, actor, over + leap.way);
    if ((landing != nullptr && landing->is(TerrainTrait::solid)) ||
        known_creature(rules, actor, over + leap.way) != nullptr) {
        return Refused{"There is nowhere to land."};
    }
    return hazard_warning(landing);
}

int perform(RuleContext& rules, Actor& actor, const action::Leap& leap) {
    const Pos landing = actor.pos + leap.way + leap.way;
    actor.facing = leap.way;
    if (rules.terrain(landing).is(TerrainTrait::solid) ||
        rules.level().actors.at(landing) != nullptr ||
        rules.cuts_corner(actor.pos + leap.way, leap.way)) {
        report(rules, actor, "pull up short: something is in the way.", Tone::warning);
        if (rules.is_hero(actor)) {
            reveal_terrain(rules, Rect::around(landing, 0));
        }
        return 1;
    }
    act_suspiciously(rules, actor);
    rules.move(actor, landing);
    actor.winded_until = rules.now() + turns(rules.tuning.body.winded_turns);
    report(rules, actor, "leap.");
    act_suspiciously(rules, actor);
    set_foot(rules, actor, rules.tuning.noise.leap);
    return 1;
}

} // namespace andon::rules
