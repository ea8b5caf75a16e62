#include "rules/mechanics/sparing.hpp"

#include "rules/mechanics/awareness/awareness.hpp"
#include "rules/mechanics/death.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/query/appearances.hpp"

namespace andon::rules {

void spare(RuleContext& rules, Actor& foe, bool robbed) {
    Actor& hero = *rules.hero();
    std::vector<view::Thing> given;
    for (const Item& item : std::vector{foe.pack}) {
        if (robbed || properties_of(rules.content, item).is(ItemTrait::relic) || foe.quest) {
            given.push_back(thing_of(rules.content, item));
            Item handed = take(rules, foe, item.letter, item.count);
            if (properties_of(rules.content, item).goes_to_purse() ||
                properties_of(rules.content, item).is(ItemTrait::relic)) {
                give(rules, hero, handed);
            } else {
                put_down(rules, hero.pos, handed);
            }
        }
    }
    rules.emit(fact::Spared{foe.id, foe.mind.stance == world::Stance::yielded, robbed, given});
    foe.mind.stance = world::Stance::spared;
    calm_down(rules, foe);
}

void send_away(RuleContext& rules, const Actor& actor) {
    rules.emit(fact::Departed{actor.id});
    take_off_level(rules, actor);
}

} // namespace andon::rules
