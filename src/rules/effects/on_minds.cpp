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

void apply(Turn& turn, const effect::Reveal& reveal, Actor& target, const Cause& /*cause*/) {
    if (turn.is_hero(target)) {
        reveal_terrain(turn, Rect::around(target.pos, reveal.radius));
        tell(turn, "You know how the ground lies.", Tone::good);
    }
}

void apply(Turn& turn, const effect::Bind& bind, Actor& target, const Cause& cause) {
    const Actor* binder = turn.level().actors.find(cause.actor);
    const content::CreatureDef& kind = turn.kind_of(target);
    if (binder == nullptr || binder == &target || turn.is_hero(target) || target.mind.master ||
        !kind.is(CreatureTrait::spirit) ||
        kind.traits.has_any({CreatureTrait::unique, CreatureTrait::rooted}) ||
        target.kind == turn.tuning.tales.hunter) {
        report(turn, target, "are not one to be bound.");
    } else if (target.health() > bind.below) {
        report(turn, target, "are still too strong to be bound.");
    } else {
        report(turn, target, "are bound.", Tone::good);
        if (turn.is_hero(*binder)) {
            commit(turn, content::Conduct::bind_spirit);
            overcome(turn, target, content::Downfall::spared, true);
        }
        enlist(turn, target, *binder);
    }
}

void apply(Turn& turn, const effect::Lull& /*lull*/, Actor& target, const Cause& /*cause*/) {
    if (turn.is_hero(target) || turn.kind_of(target).is(CreatureTrait::spirit) ||
        target.mind.stance != world::Stance::free) {
        return;
    }
    const bool hunting = target.mind.awareness == Awareness::hunting;
    calm_down(turn, target);
    target.mind.awareness = hunting ? Awareness::calm : Awareness::asleep;
    report(turn, target, hunting ? "forget what the fuss was about." : "fall asleep.");
}

void apply(Turn& turn, const effect::Provoke& /*provoke*/, Actor& target, const Cause& cause) {
    Actor* provoker = turn.level().actors.find(cause.actor);
    if (provoker != nullptr && !turn.is_hero(target) && is_foe(turn, target, *provoker)) {
        start_search(turn, target, {provoker->id, provoker->pos, turn.now()});
        start_hunt(turn, target, *provoker);
    }
}

void apply(Turn& turn, const effect::Identify& /*identify*/, Actor& target,
           const Cause& /*cause*/) {
    if (!turn.is_hero(target)) {
        return;
    }
    const Item* unknown = find_where(
        target.pack, [&](const Item& item) { return apparent_item(turn, item.kind) != item.kind; });
    if (unknown != nullptr) {
        identify(turn, unknown->kind);
    } else {
        tell(turn, "You know all that you carry.");
    }
}

void apply(Turn& turn, const effect::Seek& /*seek*/, Actor& target, const Cause& /*cause*/) {
    if (turn.is_hero(target)) {
        ring_for_buried(turn, target.pos);
    }
}

void apply(Turn& turn, const effect::Hint& /*hint*/, Actor& target, const Cause& /*cause*/) {
    if (turn.is_hero(target)) {
        read_hint(turn);
    }
}

} // namespace andon::rules
