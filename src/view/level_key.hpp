// Names a level: a place and a depth in it, counted from 1.
#pragma once

#include "base/fields.hpp"
#include "content/ref.hpp"

namespace andon::view {

struct LevelKey {
    content::PlaceRef place;
    int depth = 1;

    auto operator<=>(const LevelKey&) const = default;

    void flatten(auto& archive) { fields(archive, place, depth); }
};

} // namespace andon::view
