#include "rules/query/reactions.hpp"
#include "rules/query/story/requirements.hpp"

namespace andon::rules {

bool has_charges_for(const content::Reaction& reaction, const Item* item) {
    return reaction.spends <= (item != nullptr ? item->stored : 0);
}

content::Edge edge_of(const ReadContext& rules, const Actor& bearer, content::Trigger trigger,
                      const Actor& other) {
    content::Edge total;
    each_reactions(rules, bearer,
                   [&](const content::Reactions& reactions, auto /*source*/, const Item* item) {
                       for (const content::Reaction& reaction : reactions) {
                           if (reaction.on == trigger && reaction.has_edge() &&
                               has_charges_for(reaction, item) &&
                               holds_between(rules, reaction.requirement, bearer, other)) {
                               total += reaction.edge;
                           }
                       }
                   });
    return total;
}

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
