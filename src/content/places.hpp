// The places of the game.
#pragma once

#include "content/look.hpp"
#include "content/script.hpp"

namespace andon::content {

struct Budget {
    int base = 0;
    int per_depth = 0;
    int per_relic = 0;

    int at(int depth, int relics) const {
        return base + per_depth * (depth - 1) + per_relic * relics;
    }

    void describe(auto& schema) {
        constexpr Bounds points{0, 1000};
        schema.need("base", base, points);
        schema.may("per_depth", per_depth, points);
        schema.may("per_relic", per_relic, points);
    }
};

/// Keeps the hero out of a place until a requirement holds.
struct Bar {
    std::string text;
    Requirement until;
    std::optional<int> leaving; ///< With this, it keeps the hero from leaving that depth instead.

    void describe(auto& schema) {
        schema.need("text", text, cosmetic);
        until.describe(schema);
        schema.may("leaving", leaving, {1, any_depth.most});
    }
};

/// Who may come by, out of sight of the hero, as time passes.
struct Wanderers {
    std::vector<Band> monsters;
    std::optional<Hours> hours;

    void describe(auto& schema) {
        schema.need("monsters", monsters);
        schema.may("hours", hours);
    }
};

/// Who comes for a hero who stays long on one level.
struct Lingering {
    int turns = 0; ///< Before the first, and between one and the next.
    std::vector<Band> monsters;
    std::string warning;

    void describe(auto& schema) {
        schema.need("turns", turns, positive);
        schema.need("monsters", monsters);
        schema.need("warning", warning, cosmetic);
    }
};

struct PlaceDef {
    static constexpr std::string_view noun = "place";
    static constexpr std::string_view source = "data/places";
    static constexpr Filing filing = Filing::many_to_a_file;

    std::string name;
    std::string arrival;           ///< Said on first entering.
    std::vector<RecipeRef> levels; ///< From the top down.
    Palette palette;
    int flights = 1;      ///< Of stairs, between one level and the next.
    bool through = false; ///< Its last level has a second mouth, at its second site.
    std::map<Deck, Budget> budgets;
    bool rated = false; ///< Leaving a level sums up the loot taken and the times seen.

    std::vector<Bar> bars;
    std::vector<Wanderers> wanderers;
    std::vector<CreatureRef>
        risen; ///< One of these rises at a dark lamp when blood is spilt near it.
    std::optional<Lingering> lingering;

    int depths() const { return static_cast<int>(levels.size()); }

    void describe(auto& schema) {
        schema.need("name", name, cosmetic);
        schema.may("arrival", arrival, cosmetic);
        schema.need("levels", levels);
        schema.may("palette", palette, cosmetic);
        schema.may("flights", flights, {1, 4});
        schema.may("through", through);
        schema.may("budgets", budgets);
        schema.may("rated", rated);
        schema.may("bars", bars);
        schema.may("wanderers", wanderers);
        schema.may("risen", risen);
        schema.may("lingering", lingering);
        schema.check(!levels.empty(), "levels", "must not be empty");
    }
};

} // namespace andon::content
