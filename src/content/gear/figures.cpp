#include "content/gear/figures.hpp"

#include "base/search.hpp"

namespace andon::content {

Stats stats_of(const Content& content, ItemRef kind, const Make& make) {
    Stats total = content[kind].stats;
    for (const QualityRef quality : make.qualities) {
        total += content[quality].stats;
    }
    for (const ItemRef part : make.parts) {
        total += content[part].part->stats;
    }
    for (int rank = 0; rank < make.rank; ++rank) {
        total += content[kind].per_rank;
    }
    return total;
}

int noise_of(const Content& content, ItemRef kind, const Make& make) {
    int total = content[kind].noise;
    for (const QualityRef quality : make.qualities) {
        total += content[quality].noise;
    }
    for (const ItemRef part : make.parts) {
        total += content[part].part->noise;
    }
    return total;
}

int reach_of(const Content& content, ItemRef kind, const Make& make) {
    if (!content[kind].attack) {
        return 0;
    }
    int reach = content[kind].attack->reach;
    for (const QualityRef quality : make.qualities) {
        reach += content[quality].reach;
    }
    return reach;
}

bool is_silver(const Content& content, ItemRef kind, const Make& make) {
    return content[kind].is(ItemTrait::silver) ||
           std::ranges::any_of(make.qualities,
                               [&](QualityRef each) { return content[each].silver; });
}

Optics optics_of(const Content& content, std::span<const ItemRef> parts, int rank) {
    Optics total{.oil = 100 + rank * content.tuning.finds.wick_saving};
    for (const ItemRef part : parts) {
        total += content[part].part->optics;
    }
    return total;
}

Optics optics_of(const Content& content, const Make& make) {
    Optics total = optics_of(content, make.parts, make.rank);
    for (const QualityRef quality : make.qualities) {
        total += content[quality].optics;
    }
    return total;
}

ItemRef part_in(const Content& content, std::span<const ItemRef> parts, Socket socket) {
    const ItemRef* found =
        find_where(parts, [&](ItemRef each) { return content[each].part->socket == socket; });
    return found != nullptr ? *found : ItemRef{};
}

QualityRef power_of(const Content& content, const Make& make) {
    const QualityRef* found = find_where(
        make.qualities, [&](QualityRef each) { return content[each].wakes.has_value(); });
    return found != nullptr ? *found : QualityRef{};
}

std::vector<ItemRef> with_part(const Content& content, std::vector<ItemRef> parts, ItemRef part) {
    const auto socket_of = [&](ItemRef each) { return content[each].part->socket; };
    std::erase(parts, part_in(content, parts, socket_of(part)));
    parts.push_back(part);
    std::ranges::sort(parts, {}, socket_of);
    return parts;
}

} // namespace andon::content
