// Which reactions a creature has, and from what.
#pragma once

#include "rules/query/stats.hpp"
#include "rules/query/story/tales.hpp"

namespace andon::rules {

/// Visits each list of reactions that a creature bears, with the definition that it belongs to
/// and, if that is an item's, the item. The order is the order in which they go off.
void each_reactions(const ReadContext& rules, auto& bearer, auto visit) {
    const Content& content = rules.content;
    const decltype(bearer.pack.data()) no_item = nullptr;
    visit(content[bearer.kind].reactions, bearer.kind, no_item);
    for (auto& item : bearer.pack) {
        const ItemProperties properties = properties_of(content, item);
        if (item.worn || !properties.slot()) {
            properties.each_reactions([&](const content::Reactions& reactions, auto source) {
                visit(reactions, source, &item);
            });
        }
    }
    each_rank(content, bearer, [&](content::SkillRef skill, const content::Rank& rank) {
        visit(rank.reactions, skill, no_item);
    });
    for (const world::Condition& condition : bearer.conditions) {
        visit(content[condition.kind].reactions, condition.kind, no_item);
    }
    const content::TerrainRef ground = rules.level().terrain_at(bearer.pos);
    visit(content[ground].reactions, ground, no_item);
    for (const content::TaleRef tale : tales_here(rules)) {
        visit(content[tale].reactions, tale, no_item);
    }
}

bool has_charges_for(const content::Reaction& reaction, const Item* item);
/// What the bearer's reactions to a trigger would do to an attack.
content::Edge edge_of(const ReadContext& rules, const Actor& bearer, content::Trigger trigger,
                      const Actor& other);

bool has_reaction(const ReadContext& rules, const Actor& bearer,
                  EnumSet<content::Trigger> triggers);

} // namespace andon::rules
