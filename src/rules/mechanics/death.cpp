#include "rules/mechanics/death.hpp"

#include "rules/mechanics/awareness/awareness.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/ground.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/senses.hpp"

namespace andon::rules {

namespace {

void leave_remains(RuleContext& rules, Actor& victim) {
    // A body that falls into a pit or deep water is lost. Its goods are not, as a quest may need
    // them.
    const bool sinks = rules.terrain(victim.pos).is(TerrainTrait::solid);
    if (const content::ItemRef corpse = rules.kind_of(victim).corpse; corpse && !sinks) {
        Item remains = make_item(rules, corpse, 1);
        if (rules.content[corpse].is(ItemTrait::corpse)) {
            remains.remains_of = apparent_kind(rules, victim);
        }
        put_down(rules, victim.pos, remains);
    }
    const Pos shore = sinks && rules.hero() != nullptr ? rules.hero()->pos : victim.pos;
    const Pos ground = sinks ? vacancy_near(rules, victim.pos).value_or(shore) : victim.pos;
    while (!victim.pack.empty()) {
        put_down(rules, ground,
                 take(rules, victim, victim.pack.front().letter, victim.pack.front().count));
    }
}

/// The ending notes what light had to do with it, since that is the lesson most deaths teach.
void end_in_death(RuleContext& rules, const Actor& hero, const Cause& cause) {
    rules.emit(fact::Died{hero.id, cause, cause.by});
    fact::RunEnded ending{.fate = view::Fate::died, .means = cause.means, .source = cause.source};
    if (const Actor* killer = rules.actor(cause.by.id); killer != nullptr && killer != &hero) {
        ending.killer = killer->kind;
        ending.killer_in_dark = rules.is_dark(killer->pos);
    }
    end_run(rules, ending);
}

const Actor* killer_of(const ReadContext& rules, const Actor& victim, const Cause& cause) {
    // Poison, burning and a fall onto stakes are the doing of whoever it was fighting.
    if (!cause.by.id && cause.means != Means::none &&
        holds_grudge(rules, victim, rules.world().player.actor)) {
        return rules.hero();
    }
    return rules.actor(cause.by.id);
}

} // namespace

void end_run(RuleContext& rules, const fact::RunEnded& ending) {
    if (!rules.world().ending) {
        rules.world().ending = view::Ending{ending.fate};
        rules.emit(ending);
    }
}

void die(RuleContext& rules, const PendingDeath& death) {
    Actor* const victim = rules.actor(death.victim);
    if (victim == nullptr) {
        return;
    }
    if (rules.is_hero(*victim)) {
        end_in_death(rules, *victim, death.cause);
        return;
    }
    for (Actor* other :
         rules.level().actors.within(Rect::around(victim->pos, rules.tuning.senses.alert.light))) {
        if (other->mind.is_after(victim->id) && perceives(rules, *other, *victim)) {
            calm_down(rules, *other);
        }
    }
    fact::Died died{.who = victim->id,
                    .cause = death.cause,
                    .fades = rules.kind_of(*victim).is(CreatureTrait::spirit)};
    if (const Actor* killer = killer_of(rules, *victim, death.cause)) {
        died.killer = killer->id;
        died.for_hero = rules.is_hero(*killer) || rules.is_hero(killer->mind.master);
    }
    rules.emit(died);
    leave_remains(rules, *victim);
    take_off_level(rules, *victim);
}

void take_off_level(RuleContext& rules, const Actor& actor) {
    rules.story().last_seen.erase(actor.id);
    if (hero_sees(rules, actor)) {
        rules.player.glimpses.erase(actor.id);
    }
    rules.light().touch(actor.pos);
    rules.level().actors.remove(actor.id);
}

} // namespace andon::rules
