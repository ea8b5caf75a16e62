// What one run drew from its campaign.
#pragma once

#include "base/search.hpp"
#include "content/content.hpp"
#include "view/level_key.hpp"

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
    content::CampaignRef campaign;
    std::map<content::PlaceRef, std::vector<PlannedLevel>> levels;
    std::vector<std::string> flags;
    std::optional<std::vector<content::QuestRef>> side_quests; ///< Without a list, all of them.
    /// No card that one of these leads is dealt there, unless it must be.
    std::map<content::PlaceRef, std::vector<content::CreatureRef>> absent;

    int depths(const content::Content& content, content::PlaceRef place) const;
    PlannedLevel level(const content::Content& content, view::LevelKey key) const;
    /// The first level that stands for a depth of the whole place.
    view::LevelKey key_of(const content::Locale& where) const;
    bool offers(content::QuestRef quest) const {
        return !side_quests || contains(*side_quests, quest);
    }
    bool suits(const content::CardDef& card) const {
        return (card.flag.empty() || contains(flags, card.flag)) &&
               !contains(flags, card.unless_flag);
    }

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, campaign, levels, flags, side_quests, absent);
    }
};

} // namespace andon::world
