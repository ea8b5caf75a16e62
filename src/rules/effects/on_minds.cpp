// Effects on what a creature knows or wants.
#include "rules/awareness.hpp"
#include "rules/effects/appliers.hpp"
#include "rules/guises.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"
#include "rules/progress.hpp"
#include "rules/seeking.hpp"
#include "rules/servants.hpp"
#include "rules/society.hpp"
#include "rules/story/hints.hpp"
#include "rules/story/honour.hpp"

namespace andon::rules {

void apply(RuleContext& rules, const effect::Reveal& reveal, Actor& target,
           const Cause& /*cause*/) {
    if (rules.is_hero(target)) {
        reveal_terrain(rules, Rect::around(target.pos, reveal.radius));
        tell(rules, "You know how the ground lies.", Tone::good);
    }
}

void apply(RuleContext& rules, const effect::Bind& bind, Actor& target, const Cause& cause) {
    const Actor* binder = rules.level().actors.find(cause.actor);
    const content::CreatureDef& kind = rules.kind_of(target);
    if (binder == nullptr || binder == &target || rules.is_hero(target) || target.mind.master ||
        !kind.is(CreatureTrait::spirit) ||
        kind.traits.has_any({CreatureTrait::unique, CreatureTrait::rooted}) ||
        target.kind == rules.tuning.tales.hunter) {
        report(rules, target, "are not one to be bound.");
    } else if (target.health() > bind.below) {
        report(rules, target, "are still too strong to be bound.");
    } else {
        report(rules, target, "are bound.", Tone::good);
        if (rules.is_hero(*binder)) {
            commit(rules, content::Conduct::bind_spirit);
            overcome(rules, target, content::Downfall::spared, true);
        }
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
    report(rules, target, hunting ? "forget what the fuss was about." : "fall asleep.");
}

void apply(RuleContext& rules, const effect::Provoke& /*provoke*/, Actor& target,
           const Cause& cause) {
    Actor* provoker = rules.level().actors.find(cause.actor);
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
    if (unknown != nullptr) {
        identify(rules, unknown->kind);
    } else {
        tell(rules, "You know all that you carry.");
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
