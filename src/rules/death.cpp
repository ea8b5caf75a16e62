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
std::string epitaph(RuleContext& rules, const Actor& hero, const Cause& cause) {
    const Actor* killer = rules.level().actors.find(cause.actor);
    if (killer == nullptr || killer == &hero) {
        return cause.epitaph.empty() ? "died of wounds" : cause.epitaph;
    }
    const bool spirit = rules.kind_of(*killer).is(CreatureTrait::spirit);
    const bool dark = rules.brightness(killer->pos) == Brightness::dark;
    return "killed by " + a_creature(rules.content, *killer) +
           (!dark    ? ""
            : spirit ? " left unlit"
                     : " in the dark");
}

void leave_remains(RuleContext& rules, Actor& victim) {
    // A body that falls into a pit or deep water is lost. Its goods are not, as a quest may need
    // them.
    const bool sinks = rules.terrain(victim.pos).is(TerrainTrait::solid);
    if (const content::ItemRef corpse = rules.kind_of(victim).corpse; corpse && !sinks) {
        Item remains = make_item(rules, corpse, 1);
        remains.remains_of = rules.content[corpse].is(ItemTrait::corpse)
                                 ? apparent_kind(rules, victim)
                                 : content::CreatureRef{};
        put_down(rules, victim.pos, remains);
    }
    const Pos shore = sinks && rules.hero() != nullptr ? rules.hero()->pos : victim.pos;
    const Pos ground = sinks ? vacancy_near(rules, victim.pos).value_or(shore) : victim.pos;
    while (!victim.pack.empty()) {
        put_down(rules, ground,
                 take(rules, victim, victim.pack.front().letter, victim.pack.front().count));
    }
}

} // namespace

void die(RuleContext& rules, const PendingDeath& death) {
    Actor* const found = rules.level().actors.find(death.victim);
    if (found == nullptr) {
        return;
    }
    Actor& victim = *found;
    if (rules.is_hero(victim)) {
        tell(rules, "You die.", Tone::harm);
        if (!rules.world().ending) {
            rules.world().ending = {view::Fate::died, epitaph(rules, victim, death.cause)};
        }
        return;
    }
    Actor* killer = rules.level().actors.find(death.cause.actor);
    // Poison, burning and a fall onto stakes are the doing of whoever it was fighting.
    if (!death.cause.actor && !death.cause.epitaph.empty() &&
        holds_grudge(rules, victim, rules.player.actor)) {
        killer = rules.hero();
    }
    const bool by_hero = killer != nullptr && rules.is_hero(*killer);
    const bool for_hero = by_hero || (killer != nullptr && rules.is_hero(killer->mind.master));
    report(rules, victim, rules.kind_of(victim).is(CreatureTrait::spirit) ? "fade away." : "fall.",
           for_hero ? Tone::good : Tone::plain);
    for (Actor* other :
         rules.level().actors.within(Rect::around(victim.pos, rules.tuning.senses.alert.light))) {
        if (other->mind.lead && other->mind.lead->quarry == victim.id &&
            perceives(rules, *other, victim)) {
            calm_down(rules, *other);
        }
    }
    leave_remains(rules, victim);
    if (by_hero) {
        ++rules.player.statistics.kills;
        judge_victory(rules, victim, content::Downfall::killed);
    }
    overcome(rules, victim, content::Downfall::killed, for_hero);
    const Pos pos = victim.pos;
    const content::CreatureDef& kind = rules.kind_of(victim);
    const Cause last_act{{}, "killed by the end of " + a_creature(rules.content, victim)};
    if (killer != nullptr && killer != &victim) {
        trip_gadgets(rules, *killer, content::Trigger::kills);
    }
    take_off_level(rules, victim);
    queue_effects_at(rules, kind.on_death, pos, last_act);
}

void take_off_level(RuleContext& rules, const Actor& actor) {
    rules.story().last_seen.erase(actor.id);
    rules.light().touch(actor.pos);
    rules.level().actors.remove(actor.id);
}

} // namespace andon::rules
