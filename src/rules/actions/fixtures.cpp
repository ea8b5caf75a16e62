// Working what stands beside you: doors, lamps, shrines, and lights left on the ground.
#include "rules/actions/actions.hpp"
#include "rules/belongings.hpp"
#include "rules/effects/effects.hpp"
#include "rules/flames.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"
#include "rules/noise.hpp"
#include "rules/senses.hpp"
#include "rules/story/dialogue.hpp"
#include "rules/story/honour.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

bool would_close_on_something(const Setting& setting, Pos pos) {
    const content::TerrainRef becomes = setting.terrain(pos).use->becomes;
    return becomes && setting.content[becomes].is(TerrainTrait::solid) &&
           !setting.terrain(pos).is(TerrainTrait::solid) &&
           (setting.level().actors.at(pos) != nullptr || !setting.pile(pos).empty());
}

bool poses_as_a_light(const Setting& setting, Pos pos) {
    const Actor* other = setting.level().actors.at(pos);
    return other != nullptr && other->mind.stance == world::Stance::posing &&
           setting.kind_of(*other).light;
}

/// "door", not "closed door": the verb says the rest.
std::string plain_name(const content::TerrainDef& terrain) {
    std::string_view name = terrain.look.name;
    for (const std::string_view state : {"closed ", "open ", "unlit "}) {
        name.remove_prefix(name.starts_with(state) ? state.size() : 0);
    }
    return std::string{name};
}

} // namespace

Objection object(const Setting& setting, const Actor& actor, const action::Operate& operate) {
    const Pos pos = actor.pos + operate.way;
    const content::TerrainDef& terrain = setting.terrain(pos);
    if (!terrain.use && !has_lit_item(setting.content, setting.pile(pos)) &&
        !poses_as_a_light(setting, pos)) {
        return Refused{"There is nothing there to use."};
    }
    if (setting.cuts_corner(actor.pos, operate.way)) {
        return Refused{"You cannot reach round the corner."};
    }
    if (terrain.is(TerrainTrait::door) && !setting.kind_of(actor).is(CreatureTrait::person)) {
        return Refused{"It takes hands."};
    }
    // Something lying unseen in the dark is found out by trying.
    const bool obvious = known_creature(setting, actor, pos) != nullptr ||
                         setting.brightness(pos) != Brightness::dark;
    if (terrain.use && obvious && would_close_on_something(setting, pos)) {
        return Refused{"Something is in the way."};
    }
    return setting.is_hero(actor) && terrain.use && terrain.use->deed
               ? scruple(setting, {&terrain.use->deed, 1})
               : Objection{};
}

int perform(Turn& turn, Actor& actor, const action::Operate& operate) {
    const Pos pos = actor.pos + operate.way;
    const content::TerrainDef& terrain = turn.terrain(pos);
    actor.facing = operate.way;
    if (poses_as_a_light(turn, pos)) {
        expose(turn, *turn.level().actors.at(pos));
        return 1;
    }
    if (!terrain.use) {
        report(turn, actor, "put out the light.");
        act_suspiciously(turn, actor);
        put_out_pile(turn, pos);
        return 1;
    }
    if (would_close_on_something(turn, pos)) {
        report(turn, actor, "find something in the way.");
        return 1;
    }
    const content::TerrainUse& use = *terrain.use;
    if (turn.is_hero(actor) && open_talk(turn, use.dialogue)) {
        return 0;
    }
    if (turn.is_hero(actor) && use.deed) {
        commit(turn, use.deed);
    }
    // Other people's doors are plain to see, and would drown the news.
    if (turn.is_hero(actor) || !terrain.is(TerrainTrait::door)) {
        report(turn, actor, fmt::format("{} the {}.", use.verb, plain_name(terrain)));
    }
    if (is_burning_lamp(terrain)) {
        act_suspiciously(turn, actor);
    }
    if (use.becomes) {
        const bool on_its_round =
            actor.mind.awareness == Awareness::calm &&
            turn.kind_of(actor).strategy<content::strategy::Tend>() != nullptr;
        switch_terrain(turn, pos, on_its_round);
    }
    if (use.gives) {
        const Item found = make_item(turn, use.gives, 1);
        report(turn, actor, "find " + an_item(turn, found) + ".");
        give(turn, actor, found);
    }
    set_off(turn, use.effects, actor, {{}, "killed by " + terrain.look.name});
    make_noise(turn, {pos, use.noise,
                      terrain.is(TerrainTrait::door) ? Sound::tread : Sound::clatter, &actor});
    return use.turns;
}

} // namespace andon::rules
