#include "rules/mechanics/dazzling.hpp"

#include "rules/core/pending.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/senses.hpp"
#include "rules/query/stats.hpp"

namespace andon::rules {

void dazzle(RuleContext& rules, const Actor& bearer, const Item& lantern) {
    const content::LightTuning& tuning = rules.tuning.light;
    const world::Emission beam = emission_of(rules.content, lantern, &bearer);
    const content::Optics optics = properties_of(rules.content, lantern).optics();
    if (!beam.beam) {
        return;
    }
    for (Actor* other : rules.level().actors.within(
             Rect::around(bearer.pos, tuning.dazzle_within + optics.dazzle))) {
        const bool in_the_face =
            other != &bearer && level_at(beam, bearer.pos, other->pos) >= world::bright_level &&
            rules.has_line_of_sight(bearer.pos, other->pos) && is_facing(rules, *other, bearer.pos);
        // Eyes that are used to the sun make nothing of a lantern.
        if (in_the_face && rules.sunlight(other->pos) < world::bright_level &&
            rules.now() >= other->squints_until &&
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
