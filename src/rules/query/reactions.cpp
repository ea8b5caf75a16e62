#include "rules/query/reactions.hpp"

namespace andon::rules {

bool has_reaction(const ReadContext& rules, const Actor& bearer,
                  EnumSet<content::Trigger> triggers) {
    bool found = false;
    each_reactions(rules, bearer,
                   [&](const content::Reactions& reactions, auto /*source*/, const Item* /*item*/) {
                       for (const content::Reaction& reaction : reactions) {
                           found = found || triggers.has(reaction.on);
                       }
                   });
    return found;
}

} // namespace andon::rules
