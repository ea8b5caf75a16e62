#include "world/item_properties.hpp"

namespace andon::world {

using content::ItemTrait;
using view::Quality;

bool ItemProperties::is(ItemTrait trait) const {
    const auto is_silver = [&](const Quality& quality) { return content_[quality.kind].silver; };
    return kind_.is(trait) ||
           (trait == ItemTrait::silver && std::ranges::any_of(item_.qualities, is_silver));
}

bool ItemProperties::goes_to_purse() const {
    return kind_.traits.has_any({ItemTrait::money, ItemTrait::loot});
}

bool ItemProperties::goes_off() const {
    bool found = false;
    each_reactions([&](const content::Reactions& reactions, auto /*source*/) {
        found = found || reacts_to(reactions, content::Trigger::burns_out);
    });
    return found;
}

int ItemProperties::price() const {
    int total = kind_.price;
    for (const Quality& quality : item_.qualities) {
        total += content_[quality.kind].price;
    }
    return total;
}

int ItemProperties::noise() const {
    int total = kind_.noise;
    for (const Quality& quality : item_.qualities) {
        total += content_[quality.kind].noise;
    }
    return total;
}

content::Stats ItemProperties::stats() const {
    content::Stats total = kind_.stats;
    for (const Quality& quality : item_.qualities) {
        total += content_[quality.kind].stats;
    }
    for (int rank = 0; rank < item_.rank; ++rank) {
        total += kind_.per_rank;
    }
    return total;
}

bool ItemProperties::gives(content::State state) const {
    const bool plain = item_.qualities.empty() && item_.rank == 0;
    return plain ? kind_.stats.states.has(state) : stats().states.has(state);
}

const std::optional<content::Light>& ItemProperties::light() const {
    for (const Quality& quality : item_.qualities) {
        if (kind_.light && content_[quality.kind].light) {
            return content_[quality.kind].light;
        }
    }
    return kind_.light;
}

} // namespace andon::world
