#include "rules/query/gear/uncanny.hpp"

namespace andon::rules {

bool is_uncanny(const Item& item) {
    return !std::ranges::all_of(item.qualities, &view::Quality::known);
}

std::vector<content::QualityRef> possible_qualities(const Content& content, const Item& item) {
    const std::optional<content::GearKind> gear = content[item.kind].gear_kind();
    std::vector<content::QualityRef> possible = content.all<content::QualityDef>();
    std::erase_if(possible, [&](content::QualityRef ref) {
        return !gear || !content[ref].hidden || !content[ref].fits.has(*gear) ||
               contains(item.ruled_out, ref) || contains(item.qualities, view::Quality{ref, true});
    });
    return possible;
}

} // namespace andon::rules
