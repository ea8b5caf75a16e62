#include "rules/guises.hpp"

#include "base/text.hpp"
#include "rules/narration.hpp"
#include "rules/notebook.hpp"

#include <fmt/core.h>

namespace andon::rules {

namespace {

using content::ItemRef;

constexpr std::uint64_t guise_stream = 3;

void announce(Turn& turn, ItemRef guise, ItemRef kind) {
    turn.player.learning.clues[guise].known_as = kind;
    tell(turn,
         fmt::format("The {} is {}.", turn.content[guise].look.name,
                     with_article(turn.content[kind].look.name)),
         Tone::good);
}

void note(Turn& turn, ItemRef kind, const auto& add_clue) {
    const ItemRef guise = apparent_item(turn, kind);
    if (guise == kind) {
        return;
    }
    auto& clues = turn.player.learning.clues;
    add_clue(guise, clues[guise]);
    for (const auto& [each, kinds] : candidates(turn.content, clues)) {
        if (kinds.size() == 1 && !clues[each].known_as) {
            announce(turn, each, kinds.front());
        }
    }
}

} // namespace

void deal_guises(const Content& content, world::World& world) {
    std::vector<ItemRef> spare = content.all<content::ItemDef>();
    std::erase_if(spare, [&](ItemRef ref) {
        const auto is_worn = [&](const auto& entry) { return entry.second == ref; };
        return !content[ref].is(ItemTrait::guise) || std::ranges::any_of(world.guises, is_worn);
    });
    Rng{world.seed, guise_stream}.shuffle(spare);
    for (const ItemRef kind : content.all<content::ItemDef>()) {
        const auto guise = std::ranges::find_if(
            spare, [&](ItemRef ref) { return content[ref].family == content[kind].family; });
        if (content[kind].wears_guise() && !world.guises.contains(kind) && guise != spare.end()) {
            world.guises[kind] = *guise;
            spare.erase(guise);
        }
    }
}

ItemRef apparent_item(const Setting& setting, ItemRef kind) {
    const ItemRef* guise =
        setting.content[kind].wears_guise() ? find_in(setting.world().guises, kind) : nullptr;
    if (guise == nullptr) {
        return kind;
    }
    const world::Clues* clues = find_in(setting.world().player.learning.clues, *guise);
    return clues != nullptr && clues->known_as ? kind : *guise;
}

void glimpse(Turn& turn, ItemRef kind) {
    if (!turn.player.learning.clues.contains(apparent_item(turn, kind))) {
        note(turn, kind, [](ItemRef /*guise*/, world::Clues& /*clues*/) {});
    }
}

void note_price(Turn& turn, ItemRef kind) {
    note(turn, kind,
         [&](ItemRef /*guise*/, world::Clues& clues) { clues.price = turn.content[kind].price; });
}

void note_use(Turn& turn, ItemRef kind) {
    const std::string& sign = turn.content[kind].sign;
    if (sign.empty()) {
        identify(turn, kind);
        return;
    }
    tell(turn, sign);
    note(turn, kind, [&](ItemRef /*guise*/, world::Clues& clues) { clues.sign = sign; });
}

void identify(Turn& turn, ItemRef kind) {
    note(turn, kind, [&](ItemRef guise, world::Clues& /*clues*/) { announce(turn, guise, kind); });
}

} // namespace andon::rules
