#include "base/rng.hpp"

#include <pcg_random.hpp>

#include <numeric>

namespace andon {

namespace {

/// Opens up the engine's state, so that Rng can be saved and its header can stay light.
struct Engine : pcg32 {
    using pcg32::pcg32;
    using pcg32::state_;
};

template <class... Bound>
std::uint32_t draw(std::uint64_t& state, std::uint64_t stream, Bound... bound) {
    Engine engine{std::uint64_t{0}, stream};
    engine.state_ = state;
    const std::uint32_t value = engine(bound...);
    state = engine.state_;
    return value;
}

} // namespace

Rng::Rng(std::uint64_t seed, std::uint64_t stream)
    : state_(Engine{seed, stream}.state_), stream_(stream) {}

std::uint32_t Rng::next() {
    return draw(state_, stream_);
}

int Rng::below(int bound) {
    if (bound < 2) {
        return 0;
    }
    return static_cast<int>(draw(state_, stream_, static_cast<std::uint32_t>(bound)));
}

Pos Rng::inside(Rect area) {
    const int x = area.x + below(area.width);
    return {x, area.y + below(area.height)};
}

std::size_t Rng::weighted(std::span<const int> weights) {
    int roll = below(std::accumulate(weights.begin(), weights.end(), 0));
    std::size_t index = 0;
    while (roll >= weights[index]) {
        roll -= weights[index++];
    }
    return index;
}

} // namespace andon
