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

const content::Descent* RunPlan::descent(const content::Content& content) const {
    return terms.campaign && content[terms.campaign].descent ? &*content[terms.campaign].descent
                                                             : nullptr;
}

std::vector<const content::Twist*> RunPlan::twists(const content::Content& content) const {
    std::vector<const content::Twist*> all;
    if (terms.origin) {
        all.push_back(&content[terms.origin].twist);
    }
    if (terms.vow) {
        all.push_back(&content[terms.vow].twist);
    }
    for (const content::TellingDef* telling : view::tellings_up_to(content, terms.telling)) {
        all.push_back(&telling->twist);
    }
    return all;
}

int RunPlan::twisted(const content::Content& content, int content::Twist::*change,
                     int usual) const {
    int percent = 100;
    for (const content::Twist* twist : twists(content)) {
        percent += twist->*change;
    }
    return usual * std::max(0, percent) / 100;
}

bool RunPlan::suits(const content::Content& content, const content::CardDef& card,
                    view::LevelKey key) const {
    const auto is_set = [&](const std::string& flag) {
        return contains(flags, flag) || flag == content.key(level(content, key).recipe);
    };
    return (card.flag.empty() || is_set(card.flag)) && !is_set(card.unless_flag);
}

} // namespace andon::world
