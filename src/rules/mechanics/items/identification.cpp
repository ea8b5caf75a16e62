#include "rules/mechanics/items/identification.hpp"

#include "rules/query/appearances.hpp"
#include "rules/query/gear/uncanny.hpp"
#include "rules/query/notebook.hpp"

namespace andon::rules {

namespace {

using content::ItemRef;

constexpr std::uint64_t appearance_stream = 3;

void announce(RuleContext& rules, ItemRef appearance, ItemRef kind) {
    rules.player.learning.clues[appearance].known_as = kind;
    rules.emit(fact::Identified{appearance, kind});
}

void note_clue(RuleContext& rules, ItemRef kind, const auto& add_clue) {
    const ItemRef appearance = apparent_item(rules, kind);
    if (appearance == kind) {
        return;
    }
    auto& clues = rules.player.learning.clues;
    add_clue(appearance, clues[appearance]);
    for (const auto& [each, kinds] : candidates(rules.content, clues)) {
        if (kinds.size() == 1 && !clues[each].known_as) {
            announce(rules, each, kinds.front());
        }
    }
}

} // namespace

void deal_appearances(const Content& content, world::World& world) {
    std::vector<ItemRef> spare = content.all<content::ItemDef>();
    std::erase_if(spare, [&](ItemRef ref) {
        const auto is_worn = [&](const auto& entry) { return entry.second == ref; };
        return !content[ref].is(ItemTrait::appearance) ||
               std::ranges::any_of(world.appearances, is_worn);
    });
    Rng{world.seed, appearance_stream}.shuffle(spare);
    for (const ItemRef kind : content.all<content::ItemDef>()) {
        const auto appearance = std::ranges::find_if(
            spare, [&](ItemRef ref) { return content[ref].family == content[kind].family; });
        if (content[kind].hides_its_kind() && !world.appearances.contains(kind) &&
            appearance != spare.end()) {
            world.appearances[kind] = *appearance;
            spare.erase(appearance);
        }
    }
}

void glimpse(RuleContext& rules, ItemRef kind) {
    if (!rules.player.learning.clues.contains(apparent_item(rules, kind))) {
        note_clue(rules, kind, [](ItemRef /*appearance*/, world::Clues& /*clues*/) {});
    }
}

void note_price(RuleContext& rules, ItemRef kind) {
    note_clue(rules, kind, [&](ItemRef /*appearance*/, world::Clues& clues) {
        clues.price = rules.content[kind].price;
    });
}

void note_use(RuleContext& rules, ItemRef kind) {
    const std::string& sign = rules.content[kind].sign;
    if (sign.empty()) {
        identify(rules, kind);
        return;
    }
    rules.emit(fact::SignSeen{sign});
    note_clue(rules, kind, [&](ItemRef /*appearance*/, world::Clues& clues) { clues.sign = sign; });
}

void learn_quality(RuleContext& rules, Item& item, content::QualityRef learnt) {
    for (view::Quality& quality : item.qualities) {
        if (!quality.known && quality.kind == learnt) {
            rules.emit(fact::QualityLearnt{thing_of(rules.content, item), quality.kind});
            quality.known = true;
        }
    }
}

void rule_out(RuleContext& rules, Item& item, content::QualityRef quality) {
    item.ruled_out.push_back(quality);
    if (const auto left = possible_qualities(rules.content, item); left.size() == 1) {
        learn_quality(rules, item, left.front());
    }
}

void identify(RuleContext& rules, ItemRef kind) {
    note_clue(rules, kind, [&](ItemRef appearance, world::Clues& /*clues*/) {
        announce(rules, appearance, kind);
    });
}

} // namespace andon::rules
