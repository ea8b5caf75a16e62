// The fixed features of a level that the generator records and the rules consult.
#pragma once

#include "content/items.hpp"
#include "view/level_key.hpp"

namespace andon::world {

/// Leads to the stair of the same number that leads back from the other level.
struct Stair {
    Pos pos;
    view::LevelKey to;
    int number = 0;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, pos, to, number); }
};

struct Doorway {
    int to = 0; ///< The room beyond.
    Pos pos;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, to, pos); }
};

struct Room {
    Rect area; ///< The floor, without the walls.
    std::optional<content::Zone> zone;
    std::vector<Doorway> doorways;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, area, zone, doorways); }
};

struct PlannedSite {
    content::VaultRef vault;
    Rect area;
    std::string name;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, vault, area, name); }
};

/// The coarse plan of a level that is made chunk by chunk.
struct LevelPlan {
    int columns = 0;
    std::string land;                    ///< One prefab code for each chunk, row by row.
    std::map<Pos, std::string> features; ///< Roads, rivers and the rim, as prefab strings.
    std::vector<PlannedSite> sites;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, columns, land, features, sites);
    }
};

} // namespace andon::world
