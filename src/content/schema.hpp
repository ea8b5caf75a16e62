// The vocabulary in which definitions describe themselves.
//
// Each has one `describe(schema)` that names its keys. The TOML reader and the pack both walk it:
//
//     schema.need("hp", hp, {1, 999});          // a key that must be given
//     schema.may("armour", armour, {0, 99});    // a key with a default
//     schema.check(a < b, "a", "must be less than b");
//     schema.need("name", name, cosmetic);      // prose or looks, which play does not turn on
//
// A bare value stands for a table's first key, so `light = 3` is `light = { radius = 3 }`.
// A variant's alternatives each have a `tag`, which takes the place of their first key:
// `{ inflict = "poison", turns = 5 }`, or just "track" when the defaults will do.
// `{ place = true, monster = "rat" }` leaves only the first key at its default.
#pragma once

#include "base/dice.hpp"
#include "base/enums.hpp"
#include "content/ref.hpp"

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace andon::content {

/// How much of a value bears on play, and so on the digest that journals are tied to.
enum class Bearing {
    all,
    shape, ///< Whether a text is empty, and how long a list is, but not the words.
    none
};

struct Bounds {
    int least = 0;
    int most = 100'000;
    Bearing bearing = Bearing::all;
};

inline constexpr Bounds cosmetic{.bearing = Bearing::none};
inline constexpr Bounds any_words{.bearing = Bearing::shape};

inline constexpr Bounds percentage{0, 100};
inline constexpr Bounds modifier{-100, 100};
inline constexpr Bounds positive{1, 100'000};
/// For whatever sizes a window that is searched or flooded.
inline constexpr Bounds nearby{1, 40};

/// An inclusive range, written `3` or `[2, 5]`.
struct Range {
    int least = 0;
    int most = 0;

    bool contains(int value) const { return value >= least && value <= most; }
    bool overlaps(Range other) const { return least <= other.most && other.least <= most; }
    int roll(Rng& rng) const { return rng.between(least, most); }
    void flatten(auto& archive) { archive& least& most; }
};

/// A count that may have a fraction, which is the chance of one more.
struct Fraction {
    int hundredths = 100;

    int roll(Rng& rng) const { return hundredths / 100 + (rng.percent(hundredths % 100) ? 1 : 0); }
    void flatten(auto& archive) { archive& hundredths; }
};

/// A TOML file may hold many definitions, each under its key, or be one, keyed by its name.
enum class Filing { many_to_a_file, one_to_a_file };

} // namespace andon::content
