#include "content/gear/pool.hpp"

#include "base/hash.hpp"

namespace andon::content {

namespace {

constexpr std::size_t powers_offered = 2;

/// By key, so that a mod which adds one thing does not deal all the rest afresh.
template <class Def>
void shuffle(const Content& content, std::uint64_t seed, std::vector<Ref<Def>>& refs) {
    std::ranges::stable_sort(refs, {},
                             [&](Ref<Def> ref) { return mix(seed, hash_text(content.key(ref))); });
}

template <class Def>
std::vector<Ref<Def>> shuffled(const Content& content, std::uint64_t seed, const auto& belongs) {
    std::vector<Ref<Def>> refs = content.all<Def>();
    std::erase_if(refs, [&](Ref<Def> ref) { return !belongs(content[ref]); });
    shuffle(content, seed, refs);
    return refs;
}

template <class Def>
std::vector<Ref<Def>> first(std::vector<Ref<Def>> refs, std::size_t count) {
    refs.resize(std::min(refs.size(), count));
    return refs;
}

template <class Def>
std::vector<Ref<Def>> share(const std::vector<Ref<Def>>& refs, int percent) {
    return first(refs, static_cast<std::size_t>(
                           std::max(1, (static_cast<int>(refs.size()) * percent + 50) / 100)));
}

GearKind gear_kind_of(FindKind kind) {
    if (kind == FindKind::gadget) {
        return GearKind::gadget;
    }
    return kind == FindKind::armour ? GearKind::armour : GearKind::weapon;
}

} // namespace

std::vector<ItemRef> Pool::items(FindKind kind) const {
    const FindTuning& tuning = content.tuning.finds;
    if (kind != FindKind::part) {
        const auto belongs = [&](const ItemDef& item) {
            return item.is(ItemTrait::drawn) && item.gear_kind() == gear_kind_of(kind);
        };
        return share(shuffled<ItemDef>(content, seed, belongs), tuning.kinds_percent);
    }
    // Socket by socket, so that every run can make a whole lantern.
    std::vector<ItemRef> parts;
    for (const Socket socket : {Socket::frame, Socket::paper, Socket::fuel}) {
        const auto belongs = [&](const ItemDef& item) {
            return item.is(ItemTrait::drawn) && item.part && item.part->socket == socket;
        };
        std::ranges::copy(share(shuffled<ItemDef>(content, seed, belongs), tuning.pool_percent),
                          std::back_inserter(parts));
    }
    shuffle(content, ~seed, parts);
    return parts;
}

std::vector<QualityRef> Pool::qualities(FindKind kind) const {
    if (kind == FindKind::part || kind == FindKind::gadget) {
        return {};
    }
    const bool silver = kind == FindKind::silver;
    const auto all = shuffled<QualityDef>(content, seed, [&](const QualityDef& quality) {
        return quality.fits.has(gear_kind_of(kind)) && !quality.wakes && quality.silver == silver;
    });
    return silver ? first(all, 1) : share(all, content.tuning.finds.pool_percent);
}

std::vector<QualityRef> Pool::powers(ItemRef kind) const {
    const std::optional<GearKind> gear = content[kind].gear_kind();
    const auto belongs = [&](const QualityDef& quality) {
        return gear && quality.wakes && quality.fits.has(*gear);
    };
    return first(shuffled<QualityDef>(content, mix(seed, hash_text(content.key(kind))), belongs),
                 powers_offered);
}

} // namespace andon::content
