#include "rules/effects/gear_moods.hpp"

#include "rules/mechanics/items/identification.hpp"
#include "rules/query/gear/uncanny.hpp"
#include "rules/query/story/requirements.hpp"

namespace andon::rules {

namespace {

bool passes(const ReadContext& rules, const content::Requirement& requirement,
            const Occasion& occasion) {
    return holds(rules, requirement, {.speaker = occasion.other, .bearer = occasion.bearer_id()});
}

/// It watches from the pack too, or it could be put away for each deed that it forbids.
void hold_to_demand(RuleContext& rules, const Occasion& occasion, Item& item,
                    content::QualityRef power) {
    const content::Demand& demand = rules.content[power].wakes->demand;
    const bool was_sulking = item.sulks_until.has_value();
    if (contains(demand.broken_by, occasion.trigger) &&
        passes(rules, demand.requirement, occasion)) {
        item.sulks_until = rules.now() + turns(demand.sulks);
    } else if (was_sulking && rules.now() >= *item.sulks_until) {
        item.sulks_until.reset();
    }
    if (was_sulking != item.sulks_until.has_value()) {
        rules.light().touch(occasion.bearer->pos);
        rules.emit(fact::MoodChanged{occasion.bearer->id, power, !was_sulking});
    }
}

void note_what_did_not_happen(RuleContext& rules, const Occasion& occasion, Item& item) {
    const auto would_show = [&](const content::Reaction& reaction) {
        const bool is_certain =
            !reaction.chance && reaction.spends == 0 &&
            (reaction.target == content::Target::self || reaction.target == content::Target::other);
        return reaction.on == occasion.trigger && is_certain &&
               passes(rules, reaction.requirement, occasion);
    };
    for (const content::QualityRef quality : possible_qualities(rules.content, item)) {
        if (std::ranges::count(item.qualities, quality, &view::Quality::kind) == 0 &&
            std::ranges::any_of(rules.content[quality].reactions, would_show)) {
            rule_out(rules, item, quality);
        }
    }
}

} // namespace

void review_gear(RuleContext& rules, const Occasion& occasion) {
    for (Item& item : occasion.bearer->pack) {
        if (item.qualities.empty()) {
            continue;
        }
        if (const content::QualityRef power = properties_of(rules.content, item).power()) {
            hold_to_demand(rules, occasion, item, power);
        }
        if (item.worn && is_uncanny(item) && rules.is_hero(*occasion.bearer)) {
            note_what_did_not_happen(rules, occasion, item);
        }
    }
}

} // namespace andon::rules
