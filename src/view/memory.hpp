// What the hero remembers of the levels visited. It is saved, and holds only appearances.
#pragma once

#include "base/chunk_grid.hpp"
#include "base/ticks.hpp"
#include "content/gear/qualities.hpp"
#include "view/level_key.hpp"

namespace andon::view {

struct RememberedItem {
    static constexpr unsigned class_version = 1;

    content::ItemRef looks_like;
    std::string name;       ///< With its article or count.
    bool discarded = false; ///< The hero put it there on purpose.
    content::Make make;
    bool uncanny = false;
    bool gift = false;
    bool lit = false;

    bool operator==(const RememberedItem&) const = default;

    void serialize(auto& archive, unsigned version) {
        fields(archive, looks_like, name, discarded);
        if (version >= 1) {
            fields(archive, make, uncanny, gift, lit);
        }
    }
};

struct Ringing {
    Pos centre;
    int radius = 0;
    Ticks when;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, centre, radius, when); }
};

struct LevelMemory {
    static constexpr unsigned class_version = 1;

    ChunkGrid<content::TerrainRef> terrain;
    std::map<Pos, std::vector<RememberedItem>> piles;
    std::map<Pos, LevelKey> exits; ///< Seen, or heard of.
    std::map<Pos, std::string> inscriptions;
    /// What lies under the fire or smoke in view. It is what will be remembered of those cells.
    std::map<Pos, content::TerrainRef> beneath;
    std::vector<Ringing> rings;

    void serialize(auto& archive, unsigned version) {
        fields(archive, terrain, piles, exits, inscriptions, beneath, rings);
        if (version == 0) {
            Pos camera;
            fields(archive, camera);
        }
    }
};

using Atlas = std::map<LevelKey, LevelMemory>;

} // namespace andon::view
