// What one run drew from its campaign.
#pragma once

#include "base/search.hpp"
#include "content/content.hpp"
#include "view/level_key.hpp"
#include "view/terms.hpp"

namespace andon::world {

struct PlannedLevel {
    content::RecipeRef recipe;
    content::Range stands_for;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, recipe, stands_for.least, stands_for.most);
    }
};

/// An empty plan takes each place whole, as places.toml has it.
struct RunPlan {
    view::TermsInForce terms;
    std::map<content::PlaceRef, std::vector<PlannedLevel>> levels;
    std::vector<std::string> flags;
    std::optional<std::vector<content::QuestRef>> side_quests; ///< Without a list, all of them.
    /// No card that one of these leads is dealt there, unless it must be.
    std::map<content::PlaceRef, std::vector<content::CreatureRef>> absent;

    int depths(const content::Content& content, content::PlaceRef place) const;
    PlannedLevel level(const content::Content& content, view::LevelKey key) const;
    /// The first level that stands for a depth of the whole place.
    view::LevelKey key_of(const content::Locale& where) const;
    /// Null in a campaign that has a province.
    const content::Descent* descent(const content::Content& content) const;
    /// Of the origin, the vow and the tellings.
    std::vector<const content::Twist*> twists(const content::Content& content) const;
    /// A figure, once each twist has added its percentage.
    int twisted(const content::Content& content, int content::Twist::*change, int usual) const;
    bool offers(content::QuestRef quest) const {
        return !side_quests || contains(*side_quests, quest);
    }
    bool suits(const content::Content& content, const content::CardDef& card,
               view::LevelKey key) const;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, terms, levels, flags, side_quests, absent);
    }
};

} // namespace andon::world
