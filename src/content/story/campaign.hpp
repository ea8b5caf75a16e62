// A campaign: all that a run draws its own plan from.
#pragma once

#include "content/places.hpp"

namespace andon::content {

/// One level of a place, and the recipes of which the seed picks one.
struct LevelChoice {
    std::vector<RecipeRef> recipes;
    /// The depths of the whole place whose cards, vaults and locales it takes. Its own, by default.
    std::optional<Range> stands_for;

    Range depths(int own) const { return stands_for.value_or(Range{own, own}); }

    void describe(auto& schema) {
        schema.need("recipes", recipes);
        schema.may("stands_for", stands_for, {1, any_depth.most});
        schema.check(!recipes.empty(), "recipes", "must not be empty");
    }
};

struct PlaceChoices {
    std::vector<LevelChoice> levels;
    std::map<Deck, Budget> budgets; ///< In place of its own, deck by deck.

    void describe(auto& schema) {
        schema.need("levels", levels);
        schema.may("budgets", budgets);
        schema.check(!levels.empty(), "levels", "must not be empty");
    }
};

template <class Each>
struct Draw {
    std::vector<Each> from;
    int count = 1;

    void describe(auto& schema) {
        schema.need("from", from);
        schema.may("count", count, positive);
        schema.check(count <= std::ssize(from), "count", "is more than there are to draw from");
    }
};

/// Something true that may be heard or read, while its requirement holds.
struct Rumour {
    std::string text;
    Requirement requirement;

    void describe(auto& schema) {
        schema.need("text", text, any_words);
        requirement.describe(schema);
    }
};

/// How great tales are offered, and how long they last.
struct Omens {
    int first = 0; ///< Lanterns before the first,
    int every = 0; ///< and between one and the next.
    int levels = 0;
    int most = 0; ///< That walk at once.
    DialogueRef dialogue;
    CreatureRef teller; ///< To whom those that are left alone lend their rules.

    void describe(auto& schema) {
        schema.need("first", first, {1, 100});
        schema.need("every", every, {2, 100});
        schema.need("levels", levels, {1, 20});
        schema.need("most", most, {1, 9});
        schema.need("dialogue", dialogue);
        schema.need("teller", teller);
    }
};

/// A campaign that is one place, from top to bottom, with no province.
struct Descent {
    PlaceRef place;
    std::vector<QuestRef> quests;
    int lanterns = 0;
    int hour = 0;
    int turns_to_a_minute = 1;

    void describe(auto& schema) {
        schema.need("place", place);
        schema.need("quests", quests);
        schema.need("lanterns", lanterns, positive);
        schema.need("hour", hour, {0, 23});
        schema.may("turns_to_a_minute", turns_to_a_minute, {1, 60});
    }
};

struct CampaignDef {
    static constexpr std::string_view noun = "campaign";
    static constexpr std::string_view source = "data/campaigns";
    static constexpr Filing filing = Filing::one_to_a_file;

    std::string name; ///< Without one, no menu offers it.
    std::string description;
    std::optional<Descent> descent;
    int xp_percent = 100;
    std::map<PlaceRef, PlaceChoices> places; ///< One that is left out is as places.toml has it.
    std::vector<Draw<std::string>> flags;
    std::optional<Draw<QuestRef>> side_quests; ///< Without it, all are offered.
    int foes_percent = 100;                    ///< Of the kinds that lead each place's cards.
    std::optional<int> lantern_turns;
    std::optional<Omens> omens;
    std::vector<Rumour> rumours;

    void describe(auto& schema) {
        schema.may("name", name, cosmetic);
        schema.may("description", description, cosmetic);
        schema.may("descent", descent);
        schema.may("xp_percent", xp_percent, {1, 1000});
        schema.may("places", places);
        schema.may("flags", flags);
        schema.may("side_quests", side_quests);
        schema.may("foes_percent", foes_percent, {1, 100});
        schema.may("lantern_turns", lantern_turns, positive);
        schema.may("omens", omens);
        schema.may("rumours", rumours);
    }
};

} // namespace andon::content
