// Working what stands beside you: doors, lamps, shrines, and lights left on the ground.
#include "rules/actions/actions.hpp"

#include "rules/actions/confirmation.hpp"
#include "rules/core/pending.hpp"
#include "rules/mechanics/awareness/disguise.hpp"
#include "rules/mechanics/awareness/noise.hpp"
#include "rules/mechanics/items/flames.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/mechanics/memory.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/story/dialogue.hpp"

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

} // namespace

Objection check(const ReadContext& rules, const Actor& actor, const action::Operate& operate) {
    const Pos pos = actor.pos + operate.way;
    const content::TerrainDef& terrain = rules.terrain(pos);
    if (!terrain.use && !has_lit_item(rules.content, rules.pile(pos)) &&
        !poses_as_a_light(rules, pos)) {
        return Refusal{Code::nothing_to_operate};
    }
    if (rules.cuts_corner(actor.pos, operate.way)) {
        return Refusal{Code::reach_round_corner};
    }
    if (terrain.is(TerrainTrait::door) && !rules.kind_of(actor).is(CreatureTrait::person)) {
        return Refusal{Code::needs_hands};
    }
    // Something lying unseen in the dark is found out by trying.
    const bool obvious = known_creature(rules, actor, pos) != nullptr || !rules.is_dark(pos);
    if (terrain.use && obvious && would_close_on_something(rules, pos)) {
        return Refusal{Code::obstructed};
    }
    return rules.is_hero(actor) && terrain.use && terrain.use->deed
               ? confirm_if_costly(rules, {&terrain.use->deed, 1})
               : Objection{};
}

int perform(RuleContext& rules, Actor& actor, const action::Operate& operate) {
    const Pos pos = actor.pos + operate.way;
    const content::TerrainDef& terrain = rules.terrain(pos);
    rules.turn_to(actor, operate.way);
    if (poses_as_a_light(rules, pos)) {
        expose(rules, *rules.level().actors.at(pos));
        return 1;
    }
    if (!terrain.use) {
        rules.emit(fact::LightSnuffed{actor.id});
        act_suspiciously(rules, actor);
        put_out_pile(rules, pos);
        return 1;
    }
    if (would_close_on_something(rules, pos)) {
        rules.emit(fact::Foiled{actor.id, fact::Obstacle::blocked_doorway});
        return 1;
    }
    const content::TerrainUse& use = *terrain.use;
    if (rules.is_hero(actor) && opening_of(rules, use.dialogue) != nullptr) {
        rules.emit(fact::Consulted{use.dialogue});
        return 0;
    }
    if (rules.is_hero(actor) && use.deed) {
        rules.emit(fact::DeedDone{use.deed});
    }
    const content::TerrainRef worked = rules.level().terrain_at(pos);
    rules.emit(fact::Operated{actor.id, pos, worked});
    if (is_burning_lamp(terrain) || terrain.is(TerrainTrait::chore)) {
        act_suspiciously(rules, actor);
    }
    if (use.becomes) {

        switch_terrain(rules, pos, keeps_order(rules, actor));
    }
    if (use.gives) {
        const Item found = make_item(rules, use.gives, 1);
        rules.emit(fact::ItemFound{actor.id, thing_of(rules.content, found)});
        give(rules, actor, found);
    }
    queue_effects(rules, use.effects, actor, {.means = Means::ground, .source = worked});
    make_noise(rules, {pos, use.noise,
                       terrain.is(TerrainTrait::door) ? Sound::tread : Sound::clatter, &actor});
    return use.turns;
}

Objection check(const ReadContext& rules, const Actor& actor, const action::Peek& peek) {
    const content::TerrainDef& terrain = rules.terrain(actor.pos + peek.way);
    if (!terrain.is_closed_door() || !terrain.is(TerrainTrait::opaque) || !rules.is_hero(actor)) {
        return Refusal{Code::no_door};
    }
    return rules.cuts_corner(actor.pos, peek.way) ? Refusal{Code::reach_round_corner} : Objection{};
}

int perform(RuleContext& rules, Actor& actor, const action::Peek& peek) {
    rules.emit(fact::Peeked{actor.id});
    rules.player.peeks_at = actor.pos + peek.way;
    return 1;
}

} // namespace andon::rules
