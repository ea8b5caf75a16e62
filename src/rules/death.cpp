#include "rules/death.hpp"

#include "rules/actions/movement.hpp"
#include "rules/awareness.hpp"
#include "rules/belongings.hpp"
#include "rules/effects/effects.hpp"
#include "rules/gadgets.hpp"
#include "rules/narration.hpp"
#include "rules/progress.hpp"
#include "rules/senses.hpp"
#include "rules/society.hpp"
#include "rules/story/honour.hpp"

namespace andon::rules {

namespace {

/// Says what light had to do with it, since that is the lesson most deaths have to teach.
std::string epitaph(Turn& turn, const Actor& hero, const Cause& cause) {
    const Actor* killer = turn.level().actors.find(cause.actor);
    if (killer == nullptr || killer == &hero) {
        return cause.epitaph.empty() ? "died of wounds" : cause.epitaph;
    }
    const bool spirit = turn.kind_of(*killer).is(CreatureTrait::spirit);
    const bool dark = turn.brightness(killer->pos) == Brightness::dark;
    return "killed by " + a_creature(turn.content, *killer) +
           (!dark    ? ""
            : spirit ? " left unlit"
                     : " in the dark");
}

void leave_remains(Turn& turn, Actor& victim) {
    // A body that falls into a pit or deep water is lost. Its goods are not, as a quest may need
    // them.
    const bool sinks = turn.terrain(victim.pos).is(TerrainTrait::solid);
    if (const content::ItemRef corpse = turn.kind_of(victim).corpse; corpse && !sinks) {
        Item remains = make_item(turn, corpse, 1);
        remains.remains_of = turn.content[corpse].is(ItemTrait::corpse)
                                 ? apparent_kind(turn, victim)
                                 : content::CreatureRef{};
        put_down(turn, victim.pos, remains);
    }
    const Pos shore = sinks && turn.hero() != nullptr ? turn.hero()->pos : victim.pos;
    const Pos ground = sinks ? vacancy_near(turn, victim.pos).value_or(shore) : victim.pos;
    while (!victim.pack.empty()) {
        put_down(turn, ground,
                 take(turn, victim, victim.pack.front().letter, victim.pack.front().count));
    }
}

} // namespace

void die(Turn& turn, const PendingDeath& death) {
    Actor* const found = turn.level().actors.find(death.victim);
    if (found == nullptr) {
        return;
    }
    Actor& victim = *found;
    if (turn.is_hero(victim)) {
        tell(turn, "You die.", Tone::harm);
        if (!turn.world().ending) {
            turn.world().ending = {view::Fate::died, epitaph(turn, victim, death.cause)};
        }
        return;
    }
    Actor* killer = turn.level().actors.find(death.cause.actor);
    // Poison, burning and a fall onto stakes are the doing of whoever it was fighting.
    if (!death.cause.actor && !death.cause.epitaph.empty() &&
        holds_grudge(turn, victim, turn.player.actor)) {
        killer = turn.hero();
    }
    const bool by_hero = killer != nullptr && turn.is_hero(*killer);
    const bool for_hero = by_hero || (killer != nullptr && turn.is_hero(killer->mind.master));
    report(turn, victim, turn.kind_of(victim).is(CreatureTrait::spirit) ? "fade away." : "fall.",
           for_hero ? Tone::good : Tone::plain);
    for (Actor* other :
         turn.level().actors.within(Rect::around(victim.pos, turn.tuning.senses.alert.light))) {
        if (other->mind.lead && other->mind.lead->quarry == victim.id &&
            perceives(turn, *other, victim)) {
            calm_down(turn, *other);
        }
    }
    leave_remains(turn, victim);
    if (by_hero) {
        ++turn.player.statistics.kills;
        judge_victory(turn, victim, content::Downfall::killed);
    }
    overcome(turn, victim, content::Downfall::killed, for_hero);
    const Pos pos = victim.pos;
    const content::CreatureDef& kind = turn.kind_of(victim);
    const Cause last_act{{}, "killed by the end of " + a_creature(turn.content, victim)};
    if (killer != nullptr && killer != &victim) {
        trip_gadgets(turn, *killer, content::Trigger::kills);
    }
    take_off_level(turn, victim);
    set_off_at(turn, kind.on_death, pos, last_act);
}

void take_off_level(Turn& turn, const Actor& actor) {
    turn.story().last_seen.erase(actor.id);
    turn.light().touch(actor.pos);
    turn.level().actors.remove(actor.id);
}

} // namespace andon::rules
