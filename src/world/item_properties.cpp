#include "world/item_properties.hpp"
#include "base/search.hpp"
#include "content/gear/figures.hpp"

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
    for (const content::ItemRef part : item_.parts) {
        total += content_[part].price;
    }
    return total;
}

content::Make ItemProperties::make() const {
    content::Make make{.rank = item_.rank, .parts = item_.parts};
    for (const Quality& quality : item_.qualities) {
        if (is_active(quality)) {
            make.qualities.push_back(quality.kind);
        }
    }
    return make;
}

int ItemProperties::noise() const {
    return item_.is_plain() ? kind_.noise : noise_of(content_, item_.kind, make());
}

content::Stats ItemProperties::stats() const {
    // By hand, since a Make would be allocated for each of the many times that this is asked.
    content::Stats total = stats_of(content_, item_.kind, {.rank = item_.rank});
    for (const Quality& quality : item_.qualities) {
        if (is_active(quality)) {
            total += content_[quality.kind].stats;
        }
    }
    for (const content::ItemRef part : item_.parts) {
        total += content_[part].part->stats;
    }
    return total;
}

int ItemProperties::reach() const {
    return reach_of(content_, item_.kind, make());
}

bool ItemProperties::gives(content::State state) const {
    const auto by_quality = [&](const Quality& quality) {
        return content_[quality.kind].stats.states.has(state) && is_active(quality);
    };
    const auto by_part = [&](content::ItemRef part) {
        return content_[part].part->stats.states.has(state);
    };
    return kind_.stats.states.has(state) || (item_.rank > 0 && kind_.per_rank.states.has(state)) ||
           std::ranges::any_of(item_.qualities, by_quality) ||
           std::ranges::any_of(item_.parts, by_part);
}

content::Optics ItemProperties::optics() const {
    content::Optics total =
        optics_of(content_, item_.parts, kind_.is(ItemTrait::lantern) ? item_.rank : 0);
    for (const Quality& quality : item_.qualities) {
        const content::QualityDef& def = content_[quality.kind];
        // A mood does not change how much oil there is.
        total +=
            def.wakes && item_.sulks_until ? content::Optics{.oil = def.optics.oil} : def.optics;
    }
    return total;
}

int ItemProperties::lasts() const {
    return item_.is_plain() || !kind_.light ? kind_.lasts : optics().stretched(kind_.lasts);
}

content::QualityRef ItemProperties::power() const {
    const Quality* found = find_where(item_.qualities, [&](const Quality& each) {
        return content_[each.kind].wakes.has_value();
    });
    return found != nullptr ? found->kind : content::QualityRef{};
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
