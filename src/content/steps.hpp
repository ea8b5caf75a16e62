// The steps from which recipes and prefabs are written. gen/steps/ carries them out.
// A terrain that is left out is the recipe's wall or floor, whichever the step would need.
#pragma once

#include "content/cards.hpp"

namespace andon::content {

namespace step {

inline constexpr Bounds level_cells{0, 4000};
inline constexpr Bounds how_many{0, 1000};

/// Sets a rectangle: the whole area, unless it is narrowed.
struct Fill {
    static constexpr std::string_view tag = "fill";
    TerrainRef terrain;
    std::vector<int> rect; ///< X, Y, width and height, from the area's top left.
    int inset = 0;
    int outline = 0; ///< Only a rim this thick.
    bool keep = false;
    std::string region;

    void describe(auto& schema) {
        schema.need("terrain", terrain);
        schema.may("rect", rect, level_cells);
        schema.may("inset", inset, level_cells);
        schema.may("outline", outline, level_cells);
        schema.may("keep", keep);
        schema.may("region", region);
        schema.check(rect.empty() || rect.size() == 4, "rect", "must be [x, y, width, height]");
    }
};

struct Noise {
    static constexpr std::string_view tag = "noise";
    TerrainRef terrain;
    int percent = 50;
    int scale = 1; ///< Above 1, smooth patches about this wide.
    int fade = 0;  ///< It thins out over this many cells towards the area's edge.
    TerrainRef on;

    void describe(auto& schema) {
        schema.need("terrain", terrain);
        schema.may("percent", percent, percentage);
        schema.may("scale", scale, {1, 100});
        schema.may("fade", fade, {0, 100});
        schema.may("on", on);
    }
};

/// Cells of a terrain that have too few of their kind around them become another.
struct Erode {
    static constexpr std::string_view tag = "erode";
    TerrainRef terrain;
    TerrainRef into;
    int fewer_than = 4;
    int times = 1;

    void describe(auto& schema) {
        schema.may("terrain", terrain);
        schema.may("into", into);
        schema.may("fewer_than", fewer_than, {1, 8});
        schema.may("times", times, {1, 20});
    }
};

/// A terrain spreads to the cells that have enough of it around them.
struct Dilate {
    static constexpr std::string_view tag = "dilate";
    TerrainRef terrain;
    int at_least = 5;
    int times = 1;

    void describe(auto& schema) {
        schema.may("terrain", terrain);
        schema.may("at_least", at_least, {1, 8});
        schema.may("times", times, {1, 20});
    }
};

/// Digs until every open area is joined, then digs some shortcuts.
struct Tunnels {
    static constexpr std::string_view tag = "tunnels";
    TerrainRef terrain;
    int loops = 0;
    bool winding = true;
    TerrainRef bridge; ///< Laid where the way crosses water.

    void describe(auto& schema) {
        schema.may("terrain", terrain);
        schema.may("loops", loops, {0, 20});
        schema.may("winding", winding);
        schema.may("bridge", bridge);
    }
};

/// Opens the gaps that could be seen through diagonally but not walked.
struct TrimGaps {
    static constexpr std::string_view tag = "trim_gaps";
    TerrainRef terrain;

    void describe(auto& schema) { schema.may("terrain", terrain); }
};

/// Fills in the open areas that are cut off from the largest.
struct FloodIslands {
    static constexpr std::string_view tag = "flood_islands";
    TerrainRef terrain;
    int smaller_than = positive.most;

    void describe(auto& schema) {
        schema.may("terrain", terrain);
        schema.may("smaller_than", smaller_than, positive);
    }
};

/// Plants trees, each with room to walk round it.
struct Trees {
    static constexpr std::string_view tag = "trees";
    TerrainRef terrain;
    int percent = 10; ///< Of the cells, how many are tried.
    std::vector<int> sizes{1};
    int clearings = 0; ///< Safe areas, left bare and recorded as the region "clearing".
    int clearing_radius = 3;

    void describe(auto& schema) {
        schema.need("terrain", terrain);
        schema.may("percent", percent, percentage);
        schema.may("sizes", sizes, {1, 6});
        schema.may("clearings", clearings, how_many);
        schema.may("clearing_radius", clearing_radius, nearby);
        schema.check(!sizes.empty(), "sizes", "must not be empty");
    }
};

struct Water {
    static constexpr std::string_view tag = "water";
    TerrainRef terrain;
    TerrainRef shore;
    Range pools{1, 1};
    Range radius{2, 4};

    void describe(auto& schema) {
        schema.need("terrain", terrain);
        schema.may("shore", shore);
        schema.may("pools", pools, {0, 100});
        schema.may("radius", radius, nearby);
    }
};

/// Swaps some of one floor for others.
struct Vary {
    static constexpr std::string_view tag = "vary";
    std::vector<TerrainRef> with;
    TerrainRef on;
    int percent = 10;

    void describe(auto& schema) {
        schema.need("with", with);
        schema.may("on", on);
        schema.may("percent", percent, percentage);
        schema.check(!with.empty(), "with", "must not be empty");
    }
};

/// Puts single things down, apart from each other, where they block no way.
struct Scatter {
    static constexpr std::string_view tag = "scatter";
    TerrainRef terrain;
    Range count{1, 1};
    int spacing = 3;
    bool by_wall = false;
    TerrainRef on;
    std::string region; ///< Records the ground round each under this name.

    void describe(auto& schema) {
        schema.need("terrain", terrain);
        schema.may("count", count, how_many);
        schema.may("spacing", spacing, nearby);
        schema.may("by_wall", by_wall);
        schema.may("on", on);
        schema.may("region", region);
    }
};

/// Scatters lamps, only where no other shines already.
struct Lights : Scatter {
    static constexpr std::string_view tag = "lights";
};

/// What the steps that build rooms share.
struct Building {
    TerrainRef floor;
    TerrainRef door;
    int doors = 60; ///< The chance of a door in each doorway.
    Range width{4, 10};
    Range height{3, 6};

    void describe(auto& schema) {
        schema.may("floor", floor);
        schema.may("door", door);
        schema.may("doors", doors, percentage);
        schema.may("width", width, {2, 40});
        schema.may("height", height, {2, 40});
    }
};

struct Rooms : Building {
    static constexpr std::string_view tag = "rooms";
    int count = 10;

    void describe(auto& schema) {
        schema.may("count", count, {1, 200});
        Building::describe(schema);
    }
};

/// Long corridors, crossed by a few others, with chambers along both sides.
struct Crypt : Building {
    static constexpr std::string_view tag = "crypt";
    int corridors = 3;
    int chambers = 70; ///< The chance of one in each place that has room.

    void describe(auto& schema) {
        schema.may("corridors", corridors, {1, 20});
        schema.may("chambers", chambers, percentage);
        Building::describe(schema);
    }
};

/// Wings and courtyards between verandas. The west is public and the east is private.
struct Mansion {
    static constexpr std::string_view tag = "mansion";
    int courtyards = 2;
    Range room_side{4, 9};
    int private_share = 45;
    TerrainRef room;
    TerrainRef veranda;
    TerrainRef garden;
    TerrainRef screen;
    TerrainRef door;
    TerrainRef window;
    TerrainRef railing;

    void describe(auto& schema) {
        schema.may("courtyards", courtyards, {0, 20});
        schema.may("room_side", room_side, {3, 20});
        schema.may("private_share", private_share, {10, 90});
        schema.need("room", room);
        schema.need("veranda", veranda);
        schema.need("garden", garden);
        schema.need("screen", screen);
        schema.need("door", door);
        schema.need("window", window);
        schema.need("railing", railing);
    }
};

/// A Growing Tree maze through whatever is solid. Open and kept cells are its mask.
struct Maze {
    static constexpr std::string_view tag = "maze";
    TerrainRef terrain;
    int twistiness = 50; ///< The chance of turning where it could go straight on.
    int branching = 20;  ///< The chance of growing from a random cell, which makes short dead ends.
    int loops = 10;      ///< The chance that a dead end is knocked through.
    int passage = 1;
    int hedge = 1;

    void describe(auto& schema) {
        schema.may("terrain", terrain);
        schema.may("twistiness", twistiness, percentage);
        schema.may("dead_ends", branching, percentage);
        schema.may("loops", loops, percentage);
        schema.may("passage", passage, {1, 4});
        schema.may("hedge", hedge, {1, 4});
    }
};

/// Winds along the area's longer axis, and bridges any road it meets.
struct Stream {
    static constexpr std::string_view tag = "stream";
    TerrainRef terrain;
    TerrainRef bank;
    TerrainRef bridge;

    void describe(auto& schema) {
        schema.need("terrain", terrain);
        schema.need("bank", bank);
        schema.need("bridge", bridge);
    }
};

/// Runs from the area's centre to the middle of each side that its prefab was given.
struct Road {
    static constexpr std::string_view tag = "road";
    TerrainRef terrain;
    TerrainRef lining; ///< Laid along both edges.

    void describe(auto& schema) {
        schema.need("terrain", terrain);
        schema.may("lining", lining);
    }
};

/// Plots in a regular grid, with paths between them.
struct Plots {
    static constexpr std::string_view tag = "plots";
    TerrainRef terrain;
    int width = 6;
    int height = 4;

    void describe(auto& schema) {
        schema.need("terrain", terrain);
        schema.may("width", width, nearby);
        schema.may("height", height, nearby);
    }
};

struct Prefabs {
    static constexpr std::string_view tag = "prefabs";
    std::string codes;

    void describe(auto& schema) { schema.need("codes", codes); }
};

struct Vaults {
    static constexpr std::string_view tag = "vaults";
    Range count{1, 1};
    int chance = 100;
    std::vector<VaultRef> from; ///< Else, any vault of this place and depth.
    bool in_rooms = false;      ///< Inside a room that is big enough, rather than over anything.

    void describe(auto& schema) {
        schema.may("count", count, {0, 30});
        schema.may("chance", chance, percentage);
        schema.may("from", from);
        schema.may("in_rooms", in_rooms);
    }
};

/// Places the way up and, unless this is the last level, the way down.
struct Stairs {
    static constexpr std::string_view tag = "stairs";
    std::optional<Direction> up; ///< The side towards which it lies.
    std::optional<Direction> down;
    TerrainRef up_terrain;
    TerrainRef down_terrain;

    void describe(auto& schema) {
        schema.may("terrain", up_terrain);
        schema.may("up", up);
        schema.may("down", down);
        schema.may("down_terrain", down_terrain);
    }
};

/// Splits the rooms into routes, and puts a guard on each.
struct Patrols {
    static constexpr std::string_view tag = "patrols";
    std::vector<CreatureRef> guards;
    int rooms = 6;    ///< The target length of a route on the first level.
    int shrinks = 1;  ///< Taken off that for each level down.
    CreatureRef ally; ///< Takes the place of one guard.
    CreatureRef sentry;
    int sentries = 0; ///< Stand at the doors of the private zone.

    void describe(auto& schema) {
        schema.need("guards", guards);
        schema.may("rooms", rooms, {2, 100});
        schema.may("shrinks", shrinks, {0, 100});
        schema.may("ally", ally);
        schema.may("sentry", sentry);
        schema.may("sentries", sentries, {0, 20});
        schema.check(!guards.empty(), "guards", "must not be empty");
        schema.check(sentries == 0 || sentry, "sentries", "needs `sentry`, the monster to post");
    }
};

/// Leaves an item deep in a zone, behind a window that is nearer by foot than its door.
struct Showcase {
    static constexpr std::string_view tag = "showcase";
    ItemRef item;
    Zone zone = Zone::open;
    TerrainRef window;

    void describe(auto& schema) {
        schema.need("item", item);
        schema.need("zone", zone);
        schema.need("window", window);
    }
};

/// Lays two ways from the stairs to the far end: one of lit lamps, and one of dark ones that keeps
/// clear of their light.
struct Ways {
    static constexpr std::string_view tag = "ways";
    TerrainRef lit;
    TerrainRef dark;
    TerrainRef dig; ///< With this, the lit way and alcoves for lamps may be cut through walls.
    int spacing = 7;

    void describe(auto& schema) {
        schema.need("lit", lit);
        schema.need("dark", dark);
        schema.may("dig", dig);
        schema.may("spacing", spacing, nearby);
    }
};

} // namespace step

using Step = std::variant<step::Fill, step::Noise, step::Erode, step::Dilate, step::Tunnels,
                          step::TrimGaps, step::FloodIslands, step::Trees, step::Water, step::Vary,
                          step::Scatter, step::Lights, step::Rooms, step::Crypt, step::Mansion,
                          step::Maze, step::Stream, step::Road, step::Plots, step::Prefabs,
                          step::Vaults, step::Stairs, step::Patrols, step::Showcase, step::Ways>;

} // namespace andon::content
