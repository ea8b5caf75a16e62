// One level and all that is on it. It persists, and its queue keeps its own timers.
#pragma once

#include "base/chunk_grid.hpp"
#include "content/drawn_map.hpp"
#include "world/events.hpp"
#include "world/layout.hpp"
#include "world/roster.hpp"

namespace andon::world {

enum class Sky { none, open, even };
constexpr auto names_of(Sky /*tag*/) {
    return names("none", "open", "even");
}

/// How the hero's visits have gone.
struct VisitRecord {
    static constexpr unsigned class_version = 1;

    int loot = 0;
    int loot_taken = 0;
    int times_seen = 0;
    bool judged = false;
    std::optional<int> loot_rated; ///< How much had been taken at the last rating.
    int turns = 0;
    int drawn = 0; ///< Times that lingering has brought someone.

    void serialize(auto& archive, unsigned version) {
        fields(archive, loot, loot_taken, times_seen, judged);
        if (version >= 1) {
            fields(archive, loot_rated, turns, drawn);
        }
    }
};

/// Fire, smoke or oil, which stands in the terrain until it ends.
struct Overlay {
    content::TerrainRef beneath; ///< What is there afterwards.
    Ticks ends;
    Ticks next_tick;
    int strength = 0; ///< What a fire has left to spread with.
    ActorId maker;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, beneath, ends, next_tick, strength, maker);
    }
};

/// The dead that lie under a level's lamps.
struct Graves {
    std::vector<content::CreatureRef> kinds;
    std::map<Pos, Ticks>
        stirred; ///< When each lamp gives up its dead, or gave them. None does twice.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, kinds, stirred); }
};

struct Level {
    static constexpr unsigned class_version = 1;

    view::LevelKey key;
    Sky sky = Sky::none;
    content::TerrainRef bedrock; ///< Stands for every cell that is outside or not made yet.
    ChunkGrid<content::TerrainRef> terrain;
    std::map<Pos, content::TerrainRef> under_boulders;
    std::map<Pos, content::TerrainRef> disturbed; ///< How the household left each door and lamp.
    std::map<Pos, std::vector<Item>> piles;
    std::map<Pos, std::vector<Item>> buried;
    std::map<Pos, Overlay> overlays;
    std::map<Pos, content::TerrainRef> haunted; ///< What a tale has turned into something else.
    std::map<Pos, std::string> inscriptions;
    std::vector<Stair> stairs;
    std::vector<Room> rooms;
    std::optional<LevelPlan> plan;
    std::vector<std::string> ambience; ///< Still to be told.
    Roster actors;
    Queue queue;
    Ticks wary_until;
    VisitRecord record;
    std::map<Pos, Cooldowns> cooldowns; ///< Of the terrain's reactions.
    bool is_scenario = false;           ///< One drawn map, which only borrows the key of a place.
    std::optional<content::Goal> goal;  ///< Of a scenario.
    Graves graves;

    Rect area() const { return terrain.area(); }
    content::TerrainRef terrain_at(Pos pos) const {
        const content::TerrainRef made = terrain[pos];
        return made ? made : bedrock;
    }
    const Stair* stair_at(Pos pos) const {
        return find_where(stairs, [&](const Stair& stair) { return stair.pos == pos; });
    }
    /// A room's doorways count as part of it.
    std::optional<content::Zone> zone_at(Pos pos) const {
        const Room* room =
            find_where(rooms, [&](const Room& each) { return each.area.grown(1).contains(pos); });
        return room != nullptr ? room->zone : std::nullopt;
    }

    void serialize(auto& archive, unsigned version) {
        fields(archive, key, sky, bedrock, terrain, under_boulders, disturbed, piles, buried,
               overlays, haunted, inscriptions, stairs, rooms, plan, ambience, actors, queue,
               wary_until, record);
        if (version >= 1) {
            fields(archive, cooldowns, is_scenario, goal, graves);
        }
    }
};

} // namespace andon::world
