#include "rules/gadgets.hpp"

#include "rules/effects/effects.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"

#include <fmt/core.h>

namespace andon::rules {

void trip_gadgets(RuleContext& rules, Actor& wearer, content::Trigger trigger, ActorId other) {
    for (Item& item : wearer.pack) {
        const content::ItemDef& kind = rules.content[item.kind];
        if (!item.worn || !kind.gadget || kind.gadget->trigger != trigger ||
            rules.now() < item.rewound || !rules.rng.percent(kind.gadget->chance)) {
            continue;
        }
        item.rewound = rules.now() + turns(kind.gadget->rewind);
        if (hero_sees(rules, wearer)) {
            const std::string whose = rules.is_hero(wearer) ? "your" : the(rules, wearer) + "'s";
            tell(rules, fmt::format("{} {} {}.", whose, kind.look.name, kind.gadget->does),
                 rules.is_hero(wearer) ? Tone::good : Tone::plain);
        }
        const Cause cause{wearer.id, "killed by " + an_item(rules, item)};
        queue_effects(rules, kind.gadget->on_wearer, wearer, cause);
        if (const Actor* target = rules.level().actors.find(other)) {
            queue_effects(rules, kind.gadget->on_other, *target, cause);
        }
    }
}

} // namespace andon::rules
