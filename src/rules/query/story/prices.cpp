#include "rules/query/story/prices.hpp"

namespace andon::rules {

namespace {

/// A percentage in the hero's favour.
int goodwill(const ReadContext& rules) {
    const content::HonourTuning& honour = rules.tuning.honour;
    return std::clamp(rules.world().player.standing.honour - honour.start, -honour.price_swing,
                      honour.price_swing);
}

} // namespace

int asking_price(const ReadContext& rules, const Item& item) {
    return std::max(1, properties_of(rules.content, item).price() * (100 - goodwill(rules)) / 100);
}

int bid_for(const ReadContext& rules, const Item& item) {
    const ItemProperties properties = properties_of(rules.content, item);
    if (item.worn || item.deadline || properties.is(ItemTrait::relic)) {
        return 0;
    }
    return properties.price() * rules.tuning.honour.selling_percent * (100 + goodwill(rules)) /
           10'000;
}

} // namespace andon::rules
