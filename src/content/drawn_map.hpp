// The one format for towns, vaults, scenarios and tests: a drawing and a legend.
#pragma once

#include "content/cards.hpp"

namespace andon::content {

inline constexpr int longest_drawing_side = 1000;

struct Drawing {
    std::vector<std::string> rows; ///< All of one width; a space is left undrawn.
    int first_line = 0;            ///< In its file, for messages.

    Rect area() const {
        return {0, 0, rows.empty() ? 0 : static_cast<int>(rows[0].size()),
                static_cast<int>(rows.size())};
    }
    char operator[](Pos pos) const { return rows[pos.y][pos.x]; }
    /// The first cell with this glyph.
    std::optional<Pos> find(char glyph) const {
        for (const Pos pos : area()) {
            if ((*this)[pos] == glyph) {
                return pos;
            }
        }
        return std::nullopt;
    }
};

/// What one glyph stands for. Without a terrain, it stands on the floor.
struct LegendEntry {
    TerrainRef terrain;
    CreatureRef monster;
    std::optional<bool> asleep;
    std::optional<Direction> facing;
    std::string name; ///< Of the monster; may hold details such as {person}.
    ItemRef item;
    Dice count = Dice::exactly(1);
    bool lit = false;
    std::optional<Direction> beam; ///< For a lantern.
    std::string round;             ///< The glyphs of the cells that the monster patrols between.

    Make make;
    std::optional<Deck> deal; ///< A card from this deck, over and above the budget.
    std::string text;         ///< Written here, to be read; may hold details.
    bool hero = false;

    void describe(auto& schema) {
        schema.may("terrain", terrain);
        schema.may("monster", monster);
        schema.may("asleep", asleep);
        schema.may("facing", facing);
        schema.may("name", name, cosmetic);
        schema.may("item", item);
        schema.may("count", count);
        schema.may("lit", lit);
        schema.may("beam", beam);
        schema.may("round", round);
        make.describe(schema);
        schema.may("deal", deal);
        schema.may("text", text, cosmetic);
        schema.may("hero", hero);
    }
};

using Legend = std::map<char, LegendEntry>;

enum class Lighting { even, dark };
constexpr auto names_of(Lighting /*tag*/) {
    return names("even", "dark");
}

enum class Task { reach, defeat };
constexpr auto names_of(Task /*tag*/) {
    return names("reach", "defeat");
}

/// What wins a scenario: standing on stairs, or leaving no foe. Breaking a term loses it.
struct Goal {
    Task task = Task::reach;
    bool unseen = false;    ///< Nobody may begin to hunt the hero.
    bool untouched = false; ///< The hero may not be hurt, or struck at.
    std::optional<int> turns;

    void describe(auto& schema) {
        schema.need("task", task);
        schema.may("unseen", unseen);
        schema.may("untouched", untouched);
        schema.may("turns", turns, positive);
    }
    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, task, unseen, untouched, turns);
    }
};

/// What makes a scenario a puzzle.
struct Puzzle {
    std::string title;
    std::string brief;
    std::string hint;
    Goal goal;
    ClassRef role; ///< Unless the player names another.
    /// These two take the place of the class's own, so that it is the same puzzle for all.
    std::vector<Stock> kit;
    std::vector<SkillRef> skills;

    void describe(auto& schema) {
        schema.need("title", title, cosmetic);
        schema.need("brief", brief, cosmetic);
        schema.may("hint", hint, cosmetic);
        schema.need("goal", goal);
        schema.need("class", role);
        schema.may("kit", kit);
        schema.may("skills", skills);
    }
};

struct VaultDef {
    static constexpr std::string_view noun = "vault";
    static constexpr std::string_view source = "maps/vaults";
    static constexpr Filing filing = Filing::one_to_a_file;

    Drawing map;
    Legend legend;
    /// Each of these glyphs becomes one of the glyphs listed: cell by cell, or all alike.
    std::map<char, std::string> each;
    std::map<char, std::string> all;
    std::vector<PlaceRef> places; ///< With none, it appears only where it is named.
    Range depth = any_depth;
    int weight = 10;
    bool rotate = true;
    bool mirror = true;
    std::vector<CardCall> cards;
    TerrainRef floor;                ///< In place of the level's own.
    Lighting light = Lighting::even; ///< These three are for when it is played as a scenario.
    std::vector<CreatureRef> risen;
    std::optional<Puzzle> puzzle;

    void describe(auto& schema) {
        schema.need("map", map);
        schema.may("legend", legend);
        schema.may("each", each);
        schema.may("all", all);
        schema.may("places", places);
        schema.may("depth", depth, {1, any_depth.most});
        schema.may("weight", weight, {1, 1000});
        schema.may("rotate", rotate);
        schema.may("mirror", mirror);
        schema.may("cards", cards);
        schema.may("floor", floor);
        schema.may("light", light);
        schema.may("risen", risen);
        schema.may("puzzle", puzzle);
    }
};

} // namespace andon::content
