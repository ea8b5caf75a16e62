#include "rules/mechanics/items/finds.hpp"

#include "base/hash.hpp"
#include "content/gear/pool.hpp"

namespace andon::rules {

namespace {

using content::FindKind;

constexpr std::uint64_t find_stream = 4;

/// Later finds are better, so that they can still tempt a hero who has spent wicks on earlier ones.
content::Make draw_make(const ReadContext& rules, const content::Pool& pool, FindKind kind,
                        Rng& rng) {
    const int relics = rules.world().player.most_relics;
    std::vector<content::QualityRef> qualities =
        pool.qualities(kind == FindKind::silver ? FindKind::weapon : kind);
    rng.shuffle(qualities);
    const std::vector<content::QualityRef> silver = pool.qualities(FindKind::silver);
    if (kind == FindKind::silver) {
        qualities.insert(qualities.begin(), silver.begin(), silver.end());
    }
    qualities.resize(std::min<std::size_t>(
        qualities.size(), relics >= rules.tuning.finds.two_qualities_from ? 2 : 1));
    return {.qualities = qualities,
            .rank = qualities.empty() ? 0 : std::min(relics, rules.tuning.finds.most_found_rank)};
}

} // namespace

content::Stock draw_find(RuleContext& rules, std::vector<FindKind> kinds) {
    const content::Pool pool{rules.content, rules.world().seed};
    std::map<FindKind, int>& drawn = rules.player.finds;
    std::uint64_t seed = rules.world().seed;
    for (const auto& entry : drawn) {
        seed = mix(seed, static_cast<std::uint64_t>(entry.second));
    }
    Rng rng{seed, find_stream};
    // A second of the same part or gadget is worth little, so anything else comes first.
    const auto is_used_up = [&](FindKind kind) {
        return pool.qualities(kind).empty() && drawn[kind] >= std::ssize(pool.items(kind));
    };
    if (!std::ranges::all_of(kinds, is_used_up)) {
        std::erase_if(kinds, is_used_up);
    }
    const FindKind kind = rng.pick(kinds);
    const std::vector<content::ItemRef> items = pool.items(kind);
    const auto next = static_cast<std::size_t>(drawn[kind]++);
    // Silver goes through the weapons from the other end.
    const std::size_t place =
        kind == FindKind::silver ? items.size() - 1 - next % items.size() : next % items.size();
    return {.item = items[place], .make = draw_make(rules, pool, kind, rng)};
}

} // namespace andon::rules
