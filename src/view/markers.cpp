#include "view/markers.hpp"

#include "content/content.hpp"

namespace andon::view {

std::optional<Danger> danger_at(const content::Content& content, Pos pos,
                                content::TerrainRef ground, std::span<const Marker> markers) {
    if (ground && content[ground].is_harmful()) {
        return ground;
    }
    std::optional<MarkerKind> worst;
    for (const Marker& marker : markers) {
        if (marker.pos == pos && marker.threatens()) {
            worst = std::max(worst.value_or(marker.kind), marker.kind);
        }
    }
    return worst;
}

} // namespace andon::view
