#include "content/content.hpp"

#include "base/search.hpp"

namespace andon::content {

const LegendEntry* Content::meaning(const VaultDef& map, char glyph) const {
    const LegendEntry* own = find_in(map.legend, glyph);
    return own != nullptr ? own : find_in(tuning.legend, glyph);
}

int Content::hardest_telling() const {
    int hardest = 0;
    for (const TellingDef& telling : table<TellingDef>().defs) {
        hardest = std::max(hardest, telling.number);
    }
    return hardest;
}

int Content::deepest(PlaceRef place) const {
    int most = (*this)[place].depths();
    for (const CampaignDef& campaign : table<CampaignDef>().defs) {
        if (const PlaceChoices* choices = find_in(campaign.places, place)) {
            most = std::max(most, static_cast<int>(choices->levels.size()));
        }
    }
    return most;
}

PrefabRef Content::prefab_coded(char code) const {
    for (const PrefabRef prefab : all<PrefabDef>()) {
        if ((*this)[prefab].code == code) {
            return prefab;
        }
    }
    return {};
}

} // namespace andon::content
