#include "rules/mechanics/dazzling.hpp"

#include "rules/core/pending.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/lighting.hpp"
#include "rules/query/senses.hpp"
#include "rules/query/stats.hpp"

namespace andon::rules {

void dazzle(RuleContext& rules, const Actor& bearer, const Item& lantern) {
    const content::LightTuning& tuning = rules.tuning.light;
    const content::Optics optics = properties_of(rules.content, lantern).optics();
    for (Actor* other : rules.level().actors.within(
             Rect::around(bearer.pos, tuning.dazzle_within + optics.dazzle))) {
        const bool in_the_face =
            beam_falls_on(rules, bearer, other->pos) && is_facing(rules, *other, bearer.pos);
        if (in_the_face && rules.now() >= other->squints_until &&
            (!rules.kind_of(*other).is(CreatureTrait::spirit) ||
             optics.is(content::LanternTrait::piercing)) &&
            is_foe(rules, *other, bearer) && !is_in(rules.content, *other, State::blind)) {
            other->squints_until = rules.now() + turns(tuning.dazzle_rests);
            queue_effects(rules, tuning.dazzle, *other, {bearer.id, Means::item, lantern.kind});
            rules.emit(fact::Dazzled{other->id, bearer.id});
        }
    }
}

} // namespace andon::rules
