#include "rules/query/story/tales.hpp"

#include "rules/core/clock.hpp"

namespace andon::rules {

namespace {

using content::TaleRef;
using world::TaleState;

bool holds_here(const ReadContext& rules, TaleRef tale) {
    if (const world::Haunting* haunting = haunting_of(rules, tale)) {
        return contains(haunting->levels, rules.level().key);
    }
    return rules.content[tale].where.place == rules.level().key.place &&
           (!rules.level().plan || hours(rules.content, rules.world()) == content::Hours::night);
}

} // namespace

const world::Haunting* haunting_of(const ReadContext& rules, TaleRef tale) {
    return find_where(rules.world().story.hauntings,
                      [&](const world::Haunting& each) { return each.tale == tale; });
}

bool is_on_offer(const ReadContext& rules, TaleRef tale) {
    const std::optional<world::Omen>& omen = rules.world().story.omen;
    return omen && contains(omen->tales, tale);
}

std::optional<content::Result> result_of(const ReadContext& rules, TaleRef tale) {
    const TaleState state = rules.world().story.tales.at(tale);
    if (state == TaleState::waiting && rules.content[tale].is_great()) {
        return content::Result::failed;
    }
    return state == TaleState::at_rest ? std::optional{content::Result::done} : std::nullopt;
}

std::vector<TaleRef> tales_here(const ReadContext& rules) {
    std::vector<TaleRef> here;
    for (const auto& [tale, state] : rules.world().story.tales) {
        if (state == TaleState::walking && holds_here(rules, tale)) {
            here.push_back(tale);
        }
    }
    return here;
}

std::vector<TaleRef> tales_lent(const ReadContext& rules) {
    std::vector<TaleRef> lent;
    for (const auto& entry : rules.world().story.tales) {
        if (result_of(rules, entry.first) == content::Result::failed) {
            lent.push_back(entry.first);
        }
    }
    return lent;
}

} // namespace andon::rules
