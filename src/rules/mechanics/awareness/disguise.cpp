#include "rules/mechanics/awareness/disguise.hpp"

#include "rules/query/factions.hpp"
#include "rules/query/senses.hpp"

namespace andon::rules {

void unmask(RuleContext& rules, Actor& actor) {
    if (is_disguised(rules.content, actor) && rules.now() >= actor.unmasked_until) {
        rules.emit(fact::Unmasked{actor.id});
    }
    actor.unmasked_until = rules.now() + turns(rules.tuning.senses.unmasked_turns);
}

void act_suspiciously(RuleContext& rules, Actor& actor) {
    if (!is_disguised(rules.content, actor)) {
        return;
    }
    for (const Actor* other :
         rules.level().actors.within(Rect::around(actor.pos, rules.tuning.senses.alert.light))) {
        if (rules.kind_of(*other).is(CreatureTrait::person) && is_foe(rules, *other, actor) &&
            perceives(rules, *other, actor)) {
            unmask(rules, actor);
            return;
        }
    }
}

} // namespace andon::rules
