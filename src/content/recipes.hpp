// Recipes make whole levels; prefabs make one rectangle of a level and hand on the rest.
#pragma once

#include "base/chunk_grid.hpp"
#include "content/steps.hpp"

namespace andon::content {

struct PrefabDef {
    static constexpr std::string_view noun = "prefab";
    static constexpr std::string_view source = "maps/prefabs";
    static constexpr Filing filing = Filing::many_to_a_file;

    char code = '?';
    /// With a depth, it takes a strip from the side it is given and hands on what is left.
    /// With none, it works on the whole rectangle and hands all of it on.
    int strip = 0;
    std::vector<Step> steps;
    std::vector<CardCall> cards;

    void describe(auto& schema) {
        schema.need("code", code);
        schema.may("strip", strip, {0, 100});
        schema.need("steps", steps);
        schema.may("cards", cards);
        schema.check(code >= 'a' && code <= 'z', "code", "must be a small letter");
    }
};

/// A town, or the way into a place.
struct Site {
    VaultRef vault;
    PlaceRef leads_to;
    /// Where it may lie, in hundredths of the level's width and height.
    Range across{0, 100};
    Range down{0, 100};
    /// Or, so many plan cells from the first site, on the same side of every river.
    std::optional<Range> near_first;
    std::string name; ///< For a town.

    void describe(auto& schema) {
        schema.need("vault", vault);
        schema.may("leads_to", leads_to);
        schema.may("across", across, percentage);
        schema.may("down", down, percentage);
        schema.may("near_first", near_first, {1, 20});
        schema.may("name", name, any_words);
    }
};

struct River {
    Direction flows = Direction::south;
    Range between; ///< Its course, in hundredths of the way across the level.

    void describe(auto& schema) {
        schema.need("flows", flows);
        schema.need("between", between, percentage);
        schema.check(flows == Direction::south || flows == Direction::east, "flows",
                     "must be south or east");
    }
};

/// A coarse plan, one prefab string to a chunk, for a level too large to make at once.
struct Plan {
    std::string land; ///< Prefab codes from the lowest ground to the highest.
    char site_land = '?';
    char rim = '?';
    char river = '?';
    char road = '?';
    std::optional<char> tunnel; ///< One covered stretch of the longest road.
    std::vector<River> rivers;
    std::vector<Site> sites;

    void describe(auto& schema) {
        schema.need("land", land);
        schema.need("site_land", site_land);
        schema.need("rim", rim);
        schema.need("river", river);
        schema.need("road", road);
        schema.may("tunnel", tunnel);
        schema.may("rivers", rivers);
        schema.need("sites", sites);
        schema.check(!land.empty(), "land", "must not be empty");
        schema.check(!sites.empty(), "sites", "must not be empty");
    }
};

struct RecipeDef {
    static constexpr std::string_view noun = "recipe";
    static constexpr std::string_view source = "maps/recipes";
    static constexpr Filing filing = Filing::one_to_a_file;

    int width = 0;
    int height = 0;
    TerrainRef wall; ///< The level starts as nothing else, and its edge stays so.
    TerrainRef floor;
    bool open_air = false;
    std::vector<Step> steps;
    std::optional<Plan> plan;

    void describe(auto& schema) {
        schema.may("plan", plan);
        const Bounds side = plan ? Bounds{100, longest_level_side} : Bounds{12, 250};
        schema.need("width", width, side);
        schema.need("height", height, side);
        schema.check(!plan || (width % chunk_side == 0 && height % chunk_side == 0), "width",
                     "and height must be multiples of 20 when there is a plan");
        schema.need("wall", wall);
        schema.need("floor", floor);
        schema.may("open_air", open_air);
        schema.may("steps", steps);
        schema.check(plan.has_value() == steps.empty(), "steps",
                     "or a plan, but not both, is needed");
    }
};

/// One word of a prefab string such as "NSp Er f": the sides, then the prefab's code.
struct PrefabCall {
    EnumSet<Direction> sides;
    char code = '?';
};

/// Nothing if a word lacks its code or holds any other character.
std::optional<std::vector<PrefabCall>> parse_prefab_calls(std::string_view codes);
char side_letter(Direction side);

} // namespace andon::content
