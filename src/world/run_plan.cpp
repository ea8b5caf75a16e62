#include "world/run_plan.hpp"

namespace andon::world {

int RunPlan::depths(const content::Content& content, content::PlaceRef place) const {
    const std::vector<PlannedLevel>* planned = find_in(levels, place);
    return planned != nullptr ? static_cast<int>(planned->size()) : content[place].depths();
}

PlannedLevel RunPlan::level(const content::Content& content, view::LevelKey key) const {
    const std::vector<PlannedLevel>* planned = find_in(levels, key.place);
    return planned != nullptr
               ? planned->at(key.depth - 1)
               : PlannedLevel{content[key.place].levels.at(key.depth - 1), {key.depth, key.depth}};
}

view::LevelKey RunPlan::key_of(const content::Locale& where) const {
    const std::vector<PlannedLevel>* planned = find_in(levels, where.place);
    if (planned == nullptr) {
        return {where.place, where.depth};
    }
    const auto found = std::find_if(planned->begin(), planned->end() - 1, [&](PlannedLevel each) {
        return each.stands_for.most >= where.depth;
    });
    return {where.place, static_cast<int>(found - planned->begin()) + 1};
}

} // namespace andon::world
