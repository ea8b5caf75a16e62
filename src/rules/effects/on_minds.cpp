// Effects on what a creature knows or wants.
#include "rules/effects/appliers.hpp"

#include "rules/mechanics/awareness/awareness.hpp"
#include "rules/mechanics/awareness/noise.hpp"
#include "rules/mechanics/hints.hpp"
#include "rules/mechanics/items/burial.hpp"
#include "rules/mechanics/items/identification.hpp"
#include "rules/mechanics/memory.hpp"
#include "rules/mechanics/servants.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/gear/uncanny.hpp"
#include "rules/query/hero_sight.hpp"

namespace andon::rules {

void apply(RuleContext& rules, const effect::Reveal& reveal, Actor& target,
           const Cause& /*cause*/) {
    if (rules.is_hero(target)) {
        reveal_terrain(rules, Rect::around(target.pos, reveal.radius));
        rules.emit(fact::GroundRevealed{reveal.radius});
    }
}

void apply(RuleContext& rules, const effect::Sense& sense, Actor& target, const Cause& /*cause*/) {
    if (!rules.is_hero(target)) {
        return;
    }
    for (const Actor* other : rules.level().actors.within(Rect::around(target.pos, sense.radius))) {
        if (within(target.pos, other->pos, sense.radius) && !hero_sees(rules, other->pos)) {
            mark_heard(rules, other->pos);
        }
    }
}

void apply(RuleContext& rules, const effect::Bind& bind, Actor& target, const Cause& cause) {
    const Actor* binder = rules.actor(cause.by.id);
    const content::CreatureDef& kind = rules.kind_of(target);
    if (binder == nullptr || binder == &target || rules.is_hero(target) || target.mind.master ||
        !kind.is(CreatureTrait::spirit) ||
        kind.traits.has_any({CreatureTrait::unique, CreatureTrait::rooted}) || kind.stalks) {
        rules.emit(fact::Foiled{target.id, fact::Obstacle::cannot_be_bound});
    } else if (target.health() > bind.below) {
        rules.emit(fact::Foiled{target.id, fact::Obstacle::too_strong_to_bind});
    } else {
        rules.emit(fact::Bound{target.id, binder->id});
        enlist(rules, target, *binder);
    }
}

void apply(RuleContext& rules, const effect::Lull& /*lull*/, Actor& target,
           const Cause& /*cause*/) {
    if (rules.is_hero(target) || rules.kind_of(target).is(CreatureTrait::spirit) ||
        target.mind.stance != world::Stance::free) {
        return;
    }
    const bool hunting = target.mind.awareness == Awareness::hunting;
    calm_down(rules, target);
    target.mind.awareness = hunting ? Awareness::calm : Awareness::asleep;
    rules.emit(fact::Lulled{target.id, !hunting});
}

void apply(RuleContext& rules, const effect::Provoke& /*provoke*/, Actor& target,
           const Cause& cause) {
    Actor* provoker = rules.actor(cause.by.id);
    if (provoker != nullptr && !rules.is_hero(target) && is_foe(rules, target, *provoker)) {
        start_search(rules, target, {provoker->id, provoker->pos, rules.now()});
        start_hunt(rules, target, *provoker);
    }
}

void apply(RuleContext& rules, const effect::Identify& /*identify*/, Actor& target,
           const Cause& /*cause*/) {
    if (!rules.is_hero(target)) {
        return;
    }
    const Item* unknown = find_where(target.pack, [&](const Item& item) {
        return apparent_item(rules, item.kind) != item.kind;
    });
    if (Item* gear = find_where(target.pack, is_uncanny)) {
        learn_quality(rules, *gear,
                      std::ranges::find(gear->qualities, false, &view::Quality::known)->kind);
    } else if (unknown != nullptr) {
        identify(rules, unknown->kind);
    } else {
        rules.emit(fact::Foiled{target.id, fact::Obstacle::nothing_unknown});
    }
}

void apply(RuleContext& rules, const effect::Seek& /*seek*/, Actor& target,
           const Cause& /*cause*/) {
    if (rules.is_hero(target)) {
        ring_for_buried(rules, target.pos);
    }
}

void apply(RuleContext& rules, const effect::Hint& /*hint*/, Actor& target,
           const Cause& /*cause*/) {
    if (rules.is_hero(target)) {
        read_hint(rules);
    }
}

} // namespace andon::rules
