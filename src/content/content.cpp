#include "content/content.hpp"

#include "base/search.hpp"

namespace andon::content {

const LegendEntry* Content::meaning(const VaultDef& map, char glyph) const {
    const LegendEntry* own = find_in(map.legend, glyph);
    return own != nullptr ? own : find_in(tuning.legend, glyph);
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
