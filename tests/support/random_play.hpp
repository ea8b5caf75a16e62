// For seeded properties: a crowded house, and commands at random, wise or not.
#pragma once

#include "support/scene.hpp"

namespace andon::test {

/// Dark rooms with lamps, doors, a boulder, cover and many kinds of creature, on two levels.
/// The hero has things to throw, burn and wear.
Scene crowded_house(std::uint64_t seed);

/// Mostly steps. Many of the rest are absurd: off the map, or with things not carried.
view::Action random_action(const view::Knowledge& knowledge, Rng& rng);

} // namespace andon::test
