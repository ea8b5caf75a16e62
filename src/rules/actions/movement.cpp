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

int footstep_loudness(const Setting& setting, const Actor& actor) {
    int loudness = setting.is_hero(actor) ? setting.content[setting.world().player.role].footsteps
                                          : setting.tuning.noise.footsteps;
    for (const Item& item : actor.pack) {
        loudness += item.worn ? setting.content[item.kind].noise : 0;
    }
    return std::max(loudness, setting.terrain(actor.pos).step_noise);
}

void mention_pile(Turn& turn, Pos pos) {
    std::vector<std::string> names;
    for (const Item& item : turn.pile(pos)) {
        names.push_back(an_item(turn, item));
    }
    if (!names.empty()) {
        tell(turn, "Here: " + listed(names) + ".");
    }
}

void set_foot(Turn& turn, Actor& actor, int least_loudness) {
    if (turn.kind_of(actor).is(CreatureTrait::flies)) {
        return;
    }
    const content::TerrainDef& ground = turn.terrain(actor.pos);
    if (turn.is_hero(actor)) {
        if (ground.in_dark) {
            tell(turn, fmt::format("You tread on the {}!", ground.look.name), Tone::warning);
        }
        mention_pile(turn, actor.pos);
    }
    set_off(turn, ground.on_step, actor, {{}, "killed by " + ground.look.name});
    if (!turn.kind_of(actor).is(CreatureTrait::spirit) &&
        !is_in(turn.content, actor, State::silent)) {
        make_noise(turn, {actor.pos, std::max(least_loudness, footstep_loudness(turn, actor)),
                          Sound::tread, &actor});
    }
}

int walk(Turn& turn, Actor& actor, Direction way) {
    const Pos from = actor.pos;
    turn.move(actor, from + way);
    const content::TerrainDef& left = turn.terrain(from);
    const bool tidy = actor.mind.awareness == Awareness::calm &&
                      turn.kind_of(actor).strategy<content::strategy::Tend>() != nullptr;
    if (tidy && left.is(TerrainTrait::door) && !left.is_closed_door() && turn.pile(from).empty() &&
        turn.level().actors.at(from) == nullptr) {
        switch_terrain(turn, from, true);
    }
    set_foot(turn, actor, 0);
    return 1;
}

bool takes_boulder(const content::TerrainDef& terrain) {
    return terrain.filled || !terrain.traits.has_any({TerrainTrait::solid, TerrainTrait::stairs});
}

/// Pushes the boulder one cell on and steps into its place.
int push_boulder(Turn& turn, Actor& pusher, Direction way) {
    const Pos from = pusher.pos + way;
    const Pos to = from + way;
    const content::TerrainRef boulder = turn.level().terrain_at(from);
    uncover(turn, to);
    const content::TerrainDef& beyond = turn.terrain(to);
    if (!takes_boulder(beyond) || !turn.level().terrain.is_made(to) ||
        turn.level().actors.at(to) != nullptr) {
        report(turn, pusher,
               "heave, but something is behind the " + turn.content[boulder].look.name + ".");
        return 1;
    }
    if (beyond.filled) {
        tell(turn, fmt::format("The {} fills the {}.", turn.content[boulder].look.name,
                               beyond.look.name));
        turn.set_terrain(to, beyond.filled);
    } else {
        turn.level().under_boulders[to] = turn.level().terrain_at(to);
        turn.set_terrain(to, boulder);
    }
    // Where it has never been moved from, it stood on ground like the pusher's, or on its own dust.
    const auto uncovered = turn.level().under_boulders.extract(from);
    const content::TerrainRef footing = turn.level().terrain_at(pusher.pos);
    const bool plain =
        turn.content[footing].traits.empty() && turn.content[footing].on_step.empty();
    turn.set_terrain(from, uncovered ? uncovered.mapped()
                           : plain   ? footing
                                     : turn.tuning.legend.at('.').terrain);
    // Made at the boulder, so that listeners come to it and the pusher can slip away.
    make_noise(turn, {beyond.filled ? to : from, turn.tuning.noise.boulder, Sound::clatter, &pusher,
                      "stone grinding"});
    return walk(turn, pusher, way);
}

bool is_in_a_narrow_place(const Setting& setting, Pos pos) {
    return std::ranges::count_if(all_directions, [&](Direction way) {
               return setting.terrain(pos + way).has_corners();
           }) > 2;
}

/// Walking into someone who is not being attacked: a word, a change of places, or a discovery.
int meet(Turn& turn, Actor& actor, Actor& other, Direction way) {
    if (other.mind.stance == world::Stance::posing || other.hidden_since ||
        is_foe(turn, actor, other)) {
        other.hidden_since.reset();
        start_search(turn, other, {actor.id, actor.pos, turn.now()});
        if (turn.is_hero(actor) || turn.is_hero(other)) {
            tell(turn, sentence(turn, actor, "walk into " + the(turn, other) + "!"), Tone::warning);
        }
        if (!turn.is_hero(actor) && is_foe(turn, actor, other)) {
            start_hunt(turn, actor, other);
        }
        return 1;
    }
    const bool talks = turn.is_hero(actor) && other.mind.awareness != Awareness::asleep &&
                       turn.story().parted_from != other.id &&
                       speak(turn, other, content::Cue::greets);
    const bool gives_way = !turn.is_hero(other) && !turn.kind_of(other).is(CreatureTrait::rooted) &&
                           can_stand_on(turn.kind_of(other), turn.terrain(actor.pos)) &&
                           can_stand_on(turn.kind_of(actor), turn.terrain(other.pos));
    return gives_way && (!talks || is_in_a_narrow_place(turn, other.pos)) ? walk(turn, actor, way)
                                                                          : 1;
}

bool can_be_leapt(const Setting& setting, Pos from, Direction way) {
    const content::TerrainDef& gap = setting.terrain(from + way);
    return gap.is(TerrainTrait::sill) ? setting.terrain(from).is(TerrainTrait::roofed)
                                      : !gap.stops_missiles();
}

} // namespace

bool can_stand_on(const content::CreatureDef& kind, const content::TerrainDef& terrain) {
    return !terrain.is(TerrainTrait::solid) ||
           (terrain.is(TerrainTrait::water) && kind.is(CreatureTrait::swims)) ||
           (terrain.is(TerrainTrait::low) && !terrain.use && kind.is(CreatureTrait::flies));
}

std::optional<Pos> vacancy_near(const Setting& setting, Pos pos) {
    const auto is_ground = [&](Pos cell) { return !setting.terrain(cell).is(TerrainTrait::solid); };
    const auto path = path_to_nearest({Rect::around(pos, vacancy_radius),
                                       [&](Pos cell) {
                                           return Footing{is_ground(cell), !is_ground(cell)};
                                       }},
                                      pos, [&](Pos cell) {
                                          return is_ground(cell) &&
                                                 !setting.terrain(cell).is_harmful() &&
                                                 setting.level().actors.at(cell) == nullptr;
                                      });
    return !path ? std::nullopt : std::optional{path->empty() ? pos : path->front()};
}

Objection object(const Setting& setting, const Actor& actor, const action::Step& step) {
    const Pos ahead = actor.pos + step.way;
    const content::TerrainDef& terrain = setting.terrain(ahead);
    const bool pushes = terrain.is(TerrainTrait::boulder) && setting.is_hero(actor);
    if (!pushes && !can_stand_on(setting.kind_of(actor), terrain)) {
        return Refused{fmt::format("The {} is in the way.", terrain.look.name)};
    }
    if (setting.cuts_corner(actor.pos, step.way) ||
        setting.kind_of(actor).is(CreatureTrait::rooted)) {
        return Refused{"You cannot cut the corner."};
    }
    if (is_in(setting.content, actor, State::held)) {
        return Refused{"You are held fast."};
    }
    if (shuns(setting, actor, ahead)) {
        return Refused{"Not into a town."};
    }
    if (!pushes) {
        return hazard_warning(known_terrain(setting, actor, ahead));
    }
    if (is_diagonal(step.way)) {
        return Refused{fmt::format("The {} can only be pushed straight.", terrain.look.name)};
    }
    const content::TerrainDef* beyond = known_terrain(setting, actor, ahead + step.way);
    if (beyond != nullptr && !takes_boulder(*beyond) && !beyond->is(TerrainTrait::door)) {
        return Refused{fmt::format("The {} is behind it.", beyond->look.name)};
    }
    return std::nullopt;
}

int perform(Turn& turn, Actor& actor, const action::Step& step) {
    actor.facing = step.way;
    if (Actor* other = turn.level().actors.at(actor.pos + step.way)) {
        return meet(turn, actor, *other, step.way);
    }
    if (turn.terrain(actor.pos + step.way).is(TerrainTrait::boulder)) {
        return push_boulder(turn, actor, step.way);
    }
    return walk(turn, actor, step.way);
}

Objection object(const Setting& setting, const Actor& actor, const action::Leap& leap) {
    const Pos over = actor.pos + leap.way;
    if (is_in(setting.content, actor, State::held)) {
        return Refused{"You are held fast."};
    }
    if (setting.now() < actor.winded_until) {
        return Refused{"You are still winded."};
    }
    if (!can_be_leapt(setting, actor.pos, leap.way) || setting.cuts_corner(actor.pos, leap.way) ||
        known_creature(setting, actor, over) != nullptr) {
        return Refused{"You cannot leap over that from here."};
    }
    const content::TerrainDef* landing = known_terrain(setting, actor, over + leap.way);
    if ((landing != nullptr && landing->is(TerrainTrait::solid)) ||
        known_creature(setting, actor, over + leap.way) != nullptr) {
        return Refused{"There is nowhere to land."};
    }
    return hazard_warning(landing);
}

int perform(Turn& turn, Actor& actor, const action::Leap& leap) {
    const Pos landing = actor.pos + leap.way + leap.way;
    actor.facing = leap.way;
    if (turn.terrain(landing).is(TerrainTrait::solid) ||
        turn.level().actors.at(landing) != nullptr ||
        turn.cuts_corner(actor.pos + leap.way, leap.way)) {
        report(turn, actor, "pull up short: something is in the way.", Tone::warning);
        if (turn.is_hero(actor)) {
            reveal_terrain(turn, Rect::around(landing, 0));
        }
        return 1;
    }
    act_suspiciously(turn, actor);
    turn.move(actor, landing);
    actor.winded_until = turn.now() + turns(turn.tuning.body.winded_turns);
    report(turn, actor, "leap.");
    act_suspiciously(turn, actor);
    set_foot(turn, actor, turn.tuning.noise.leap);
    return 1;
}

} // namespace andon::rules
