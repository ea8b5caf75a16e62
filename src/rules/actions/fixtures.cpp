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

bool would_close_on_something(const ReadContext& rules, Pos pos) {
    const content::TerrainRef becomes = rules.terrain(pos).use->becomes;
    return becomes && rules.content[becomes].is(TerrainTrait::solid) &&
           !rules.terrain(pos).is(TerrainTrait::solid) &&
           (rules.level().actors.at(pos) != nullptr || !rules.pile(pos).empty());
}

bool poses_as_a_light(const ReadContext& rules, Pos pos) {
    const Actor* other = rules.level().actors.at(pos);
    return other != nullptr && other->mind.stance == world::Stance::posing &&
           rules.kind_of(*other).light;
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

Objection check(const ReadContext& rules, const Actor& actor, const action::Operate& operate) {
    const Pos pos = actor.pos + operate.way;
    const content::TerrainDef& terrain = rules.terrain(pos);
    if (!terrain.use && !has_lit_item(rules.content, rules.pile(pos)) &&
        !poses_as_a_light(rules, pos)) {
        return Refused{"There is nothing there to use."};
    }
    if (rules.cuts_corner(actor.pos, operate.way)) {
        return Refused{"You cannot reach round the corner."};
    }
    if (terrain.is(TerrainTrait::door) && !rules.kind_of(actor).is(CreatureTrait::person)) {
        return Refused{"It takes hands."};
    }
    // Something lying unseen in the dark is found out by trying.
    const bool obvious =
        known_creature(rules, actor, pos) != nullptr || rules.brightness(pos) != Brightness::dark;
    if (terrain.use && obvious && would_close_on_something(rules, pos)) {
        return Refused{"Something is in the way."};
    }
    return rules.is_hero(actor) && terrain.use && terrain.use->deed
               ? confirm_if_costly(rules, {&terrain.use->deed, 1})
               : Objection{};
}

int perform(RuleContext& rules, Actor& actor, const action::Operate& operate) {
    const Pos pos = actor.pos + operate.way;
    const content::TerrainDef& terrain = rules.terrain(pos);
    actor.facing = operate.way;
    if (poses_as_a_light(rules, pos)) {
        expose(rules, *rules.level().actors.at(pos));
        return 1;
    }
    if (!terrain.use) {
        report(rules, actor, "put out the light.");
        act_suspiciously(rules, actor);
        put_out_pile(rules, pos);
        return 1;
    }
    if (would_close_on_something(rules, pos)) {
        report(rules, actor, "find something in the way.");
        return 1;
    }
    const content::TerrainUse& use = *terrain.use;
    if (rules.is_hero(actor) && open_talk(rules, use.dialogue)) {
        return 0;
    }
    if (rules.is_hero(actor) && use.deed) {
        commit(rules, use.deed);
    }
    // Other people's doors are plain to see, and would drown the news.
    if (rules.is_hero(actor) || !terrain.is(TerrainTrait::door)) {
        report(rules, actor, fmt::format("{} the {}.", use.verb, plain_name(terrain)));
    }
    if (is_burning_lamp(terrain)) {
        act_suspiciously(rules, actor);
    }
    if (use.becomes) {
        const bool on_its_round =
            actor.mind.awareness == Awareness::calm &&
            rules.kind_of(actor).strategy<content::strategy::Tend>() != nullptr;
        switch_terrain(rules, pos, on_its_round);
    }
    if (use.gives) {
        const Item found = make_item(rules, use.gives, 1);
        report(rules, actor, "find " + an_item(rules, found) + ".");
        give(rules, actor, found);
    }
    queue_effects(rules, use.effects, actor, {{}, "killed by " + terrain.look.name});
    make_noise(rules, {pos, use.noise,
                       terrain.is(TerrainTrait::door) ? Sound::tread : Sound::clatter, &actor});
    return use.turns;
}

} // namespace andon::rules
