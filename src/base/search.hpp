// Look-ups in containers that answer with a pointer, or null when there is nothing.
#pragma once

#include <algorithm>

namespace andon {

template <class Range, class Test>
auto* find_where(Range& range, Test test) {
    const auto found = std::find_if(range.begin(), range.end(), test);
    return found == range.end() ? nullptr : &*found;
}

template <class Map, class Key>
auto* find_in(Map& map, const Key& key) {
    const auto found = map.find(key);
    return found == map.end() ? nullptr : &found->second;
}

/// The first of the elements with the lowest score.
template <class Range, class Score>
auto* find_least(Range& range, Score score) {
    const auto found =
        std::min_element(range.begin(), range.end(),
                         [&](const auto& a, const auto& b) { return score(a) < score(b); });
    return found == range.end() ? nullptr : &*found;
}

template <class Range, class Value>
bool contains(const Range& range, const Value& value) {
    return std::find(range.begin(), range.end(), value) != range.end();
}

} // namespace andon
