#include "rules/gadgets.hpp"

#include "rules/effects/effects.hpp"
#include "rules/hero_sight.hpp"
#include "rules/narration.hpp"

#include <fmt/core.h>

namespace andon::rules {

void trip_gadgets(Turn& turn, Actor& wearer, content::Trigger trigger, ActorId other) {
    for (Item& item : wearer.pack) {
        const content::ItemDef& kind = turn.content[item.kind];
        if (!item.worn || !kind.gadget || kind.gadget->trigger != trigger ||
            turn.now() < item.rewound || !turn.rng.percent(kind.gadget->chance)) {
            continue;
        }
        item.rewound = turn.now() + turns(kind.gadget->rewind);
        if (hero_sees(turn, wearer)) {
            const std::string whose = turn.is_hero(wearer) ? "your" : the(turn, wearer) + "'s";
            tell(turn, fmt::format("{} {} {}.", whose, kind.look.name, kind.gadget->does),
                 turn.is_hero(wearer) ? Tone::good : Tone::plain);
        }
        const Cause cause{wearer.id, "killed by " + an_item(turn, item)};
        set_off(turn, kind.gadget->on_wearer, wearer, cause);
        if (const Actor* target = turn.level().actors.find(other)) {
            set_off(turn, kind.gadget->on_other, *target, cause);
        }
    }
}

} // namespace andon::rules
