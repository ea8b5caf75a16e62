// The cards from which monsters, items and ambience are dealt onto a level.
#pragma once

#include "content/items.hpp"

namespace andon::content {

/// In the order of dealing, so that monsters may depend on items, and ambience on both.
enum class Deck { items, monsters, ambience };
constexpr auto names_of(Deck /*tag*/) {
    return names("items", "monsters", "ambience");
}

/// Some of one kind of monster.
struct Band {
    CreatureRef monster;
    Dice count = Dice::exactly(1);
    std::optional<bool> asleep; ///< Left to the monster's habits if not given.

    void describe(auto& schema) {
        schema.need("monster", monster);
        schema.may("count", count);
        schema.may("asleep", asleep);
    }
};

struct CardDef {
    static constexpr std::string_view noun = "card";
    static constexpr std::string_view source = "data/cards";
    static constexpr Filing filing = Filing::many_to_a_file;

    std::vector<Band> monsters; ///< The first leads the rest.
    std::vector<Stock> items;
    std::string ambience;

    std::vector<PlaceRef> places; ///< With none, it is dealt only where a map asks for it.
    Range depth = any_depth;
    std::optional<Hours> hours;
    Range relics{0, 99};
    std::string flag;        ///< The run's plan must have drawn this,
    std::string unless_flag; ///< and not this.
    int cost = 1;
    Fraction count; ///< Copies in the deck.
    bool mandatory = false;
    std::optional<int> most_per_level;
    std::optional<int> most_per_place;
    std::optional<int> most_per_game;
    std::vector<CardRef> after; ///< One of these must have been dealt in this game.
    std::vector<CardRef> with;  ///< One of these must have been dealt on this level.
    std::string region;
    CardRef far_from;
    bool far_from_stairs = false;
    /// The items lie on one of these as gifts, of which only one may be taken.
    std::vector<TerrainRef> on;

    Deck deck() const {
        return !monsters.empty() ? Deck::monsters : !items.empty() ? Deck::items : Deck::ambience;
    }

    void describe(auto& schema) {
        schema.may("monsters", monsters);
        schema.may("items", items);
        schema.may("ambience", ambience, any_words);
        schema.may("places", places);
        schema.may("depth", depth, {1, any_depth.most});
        schema.may("hours", hours);
        schema.may("relics", relics, {0, 99});
        schema.may("flag", flag);
        schema.may("unless_flag", unless_flag);
        schema.may("cost", cost, positive);
        schema.may("count", count, {0, 100});
        schema.may("mandatory", mandatory);
        schema.may("most_per_level", most_per_level, positive);
        schema.may("most_per_place", most_per_place, positive);
        schema.may("most_per_game", most_per_game, positive);
        schema.may("after", after);
        schema.may("with", with);
        schema.may("region", region);
        schema.may("far_from", far_from);
        schema.may("far_from_stairs", far_from_stairs);
        schema.may("on", on);
        schema.check(!monsters.empty() || !items.empty() || !ambience.empty(), "monsters",
                     "or \"items\" or \"ambience\" must be given: the card deals nothing");
    }
};

/// A card that a vault or prefab asks for, inside its own rectangle.
struct CardCall {
    CardRef card;
    int chance = 100; ///< At 100 it is mandatory.

    void describe(auto& schema) {
        schema.need("card", card);
        schema.may("chance", chance, percentage);
    }
};

} // namespace andon::content
