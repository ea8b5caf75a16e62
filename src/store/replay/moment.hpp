// One moment of a recording: what the hero perceived after one command, as changes to the moment
// before. docs/developing/recordings.md gives the layout, which every later version must go on
// reading.
#pragma once

#include "base/fields.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace andon::store {

/// Recordings store a part by its position here. To record more, add a part at the end: older
/// recordings then just lack it, and older programs pass over it.
enum class Part : std::uint8_t {
    // Each of these is stored whole, when it has changed.
    level,
    whereabouts,
    calendar,
    position,
    health,
    hero,
    pack,
    creatures,
    odds,
    traces,
    rings,
    tales,
    objective,
    talk,
    ending,
    exits,
    markers,
    stealth,
    // These have their own ways of being brief.
    sight,
    ground,
    piles,
    messages,
    log
};

inline constexpr std::size_t whole_parts = static_cast<std::size_t>(Part::sight);
inline constexpr std::size_t part_count = static_cast<std::size_t>(Part::log) + 1;
inline constexpr std::size_t largest_part = 1'000'000;

/// The name and look of one definition. A recording refers to content only through these.
struct Look {
    std::string noun; ///< "terrain"
    int number = 0;   ///< Among those of its noun, in the order of first use.
    std::string bytes;

    void flatten(auto& archive) { fields(archive, noun, number, bytes); }
};

struct Moment {
    std::uint64_t journal_size =
        0;                   ///< After the command, so that a resumed game can tell if it is ahead.
    std::vector<Look> looks; ///< Those that it is the first to use.
    std::vector<std::string> milestones;
    std::vector<std::string> parts; ///< Empty where nothing has changed.

    void flatten(auto& archive) { fields(archive, journal_size, looks, milestones, parts); }
};

/// A part that keeps its length is stored as the difference of each byte. Clocks and steps then
/// repeat themselves, which is what makes a recording small.
std::string change_between(const std::string& before, const std::string& after);
/// Throws Failure if it does not fit.
void apply_change(std::string& part, std::string_view change);

} // namespace andon::store
