// The part of all gear that one run can find. It follows from the seed, so nothing is saved.
#pragma once

#include "content/content.hpp"

namespace andon::content {

struct Pool {
    const Content& content;
    std::uint64_t seed = 0;

    /// In the order in which they turn up.
    std::vector<ItemRef> items(FindKind kind) const;
    /// For `silver` there is at most one, and for parts and gadgets none.
    std::vector<QualityRef> qualities(FindKind kind) const;
    /// The two that a thing of this kind may wake with.
    std::vector<QualityRef> powers(ItemRef kind) const;
};

} // namespace andon::content
