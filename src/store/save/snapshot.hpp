// The whole world as one file. docs/developing/saves.md gives the layout and how to change it.
#pragma once

#include "content/content.hpp"
#include "world/world.hpp"

namespace andon::store {

inline constexpr unsigned save_format = 2;
inline constexpr std::size_t largest_save = 8'000'000;

enum class Mode { normal, seeded, daily, debug, modded };
constexpr auto names_of(Mode /*tag*/) {
    return names("normal", "seeded", "daily", "debug", "modded");
}

/// Where in which run a snapshot was taken.
struct Bookmark {
    std::uint64_t run_id = 0;
    std::uint64_t rules_id = 0;
    std::uint64_t journal_offset = 0;
    std::int64_t seconds_played = 0;
    // Also in the journal's header. Without that, they still say how the run is to be scored.
    Mode mode = Mode::normal;
    std::int64_t started = 0;

    void flatten(auto& archive) {
        fields(archive, run_id, rules_id, journal_offset, seconds_played, mode, started);
    }
};

struct Snapshot {
    Bookmark bookmark;
    world::World world;
};

/// The file is not as it was written, so an older one may stand in for it. Any other Failure
/// means a sound file that this build cannot use, which must be left as it is.
struct Damaged : Failure {
    using Failure::Failure;
};

/// Compresses an archive, and puts our header before it.
std::string seal_archive(std::string_view archive, unsigned format = save_format);
/// The reverse. Throws Damaged, or Failure for a newer format.
std::string unseal_archive(std::string_view bytes);

/// Of one that has been unsealed.
unsigned format_of_save(std::string_view bytes);

std::string encode_snapshot(const content::Content& content, const Bookmark& bookmark,
                            const world::World& world);
Snapshot decode_snapshot(const content::Content& content, std::string_view bytes);

} // namespace andon::store
