// A level, or one chunk of one, while it is being made: terrain, and lists of what is to live
// there.
#pragma once

#include "base/paths.hpp"
#include "content/content.hpp"
#include "world/layout.hpp"
#include "world/mind.hpp"

namespace andon::gen {

using content::Content;
using content::TerrainRef;
using content::TerrainTrait;
using view::LevelKey;

struct CreatureSpawn {
    content::CreatureRef kind;
    Pos pos;
    std::optional<bool> asleep;
    std::optional<Direction> facing;
    std::string name;
    std::optional<std::size_t> leader; ///< An earlier spawn in the same list.
    std::vector<int> route;            ///< The rooms it patrols, from one end to the other.
    std::vector<world::PatrolStop> patrol;
    std::optional<std::vector<content::Stock>> kit; ///< In place of what its kind carries.
};

struct ItemSpawn {
    content::ItemRef kind;
    Pos pos;
    int count = 1;
    bool lit = false;
    content::Make make;
    std::optional<Direction> beam;
    bool gift = false;
};

/// A card to be dealt inside an area: a named one, or any from a deck.
struct CardSpot {
    std::variant<content::CardRef, content::Deck> wanted;
    Rect area;
    bool mandatory = false;
    std::optional<bool> asleep; ///< For any monsters dealt, whatever their card says.
    std::optional<Direction> facing;
};

struct DealtCard {
    content::CardRef card;
    Pos pos;
};

struct Draft {
    Draft(Rect area, TerrainRef fill) : terrain(area, fill), kept(area) {}

    Grid<TerrainRef> terrain;
    Grid<Mark> kept;            ///< Finished cells, which later steps leave alone.
    std::vector<Pos> entrances; ///< Just outside vaults' doors, waiting to be joined up.
    std::vector<world::Room> rooms;
    std::map<std::string, std::vector<Rect>> regions;
    std::vector<world::Stair> stairs; ///< The first is the way in.
    std::optional<Pos> start;
    std::vector<content::VaultRef> vaults;
    std::map<Pos, std::string> inscriptions;
    std::vector<CardSpot> spots;
    std::vector<CreatureSpawn> creatures;
    std::vector<ItemSpawn> items;
    std::vector<std::string> ambience;
    std::vector<DealtCard> dealt;
    std::vector<content::CardRef> crowded_out; ///< Mandatory cards for which no cell was left.

    Rect area() const { return terrain.area(); }
};

/// Thrown when an attempt at a level has come to nothing, so that another may be made.
struct AttemptFailed {
    std::string why;
};

/// Straight steps over safe ground: what is joined so is joined under any rule of movement.
PathRules safe_walking(const Content& content, const Grid<TerrainRef>& terrain);
/// The steps a hero would take over safe ground.
PathRules hero_walking(const Content& content, const Grid<TerrainRef>& terrain);

/// The separate areas of safe ground, largest first.
std::vector<std::vector<Pos>> open_areas(const Content& content, const Grid<TerrainRef>& terrain);

/// Plain ground, on which anything may be put down.
bool is_bare(const content::TerrainDef& terrain);

} // namespace andon::gen
