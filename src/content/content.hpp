// Every definition the game knows. It is constant once loaded, and passed to whoever needs it.
#pragma once

#include "content/conditions.hpp"
#include "content/creatures.hpp"
#include "content/honour.hpp"
#include "content/magic.hpp"
#include "content/places.hpp"
#include "content/recipes.hpp"
#include "content/story/campaign.hpp"
#include "content/story/dialogue.hpp"
#include "content/story/quests.hpp"
#include "content/story/tales.hpp"
#include "content/story/terms.hpp"
#include "content/terrain.hpp"
#include "content/tuning.hpp"
#include "content/tutorial.hpp"

#include <memory>

namespace andon::content {

/// Definitions of one kind, sorted by key, so that the order of files and entries means nothing.
template <class Kind>
struct Table {
    using Def = Kind;

    std::vector<std::string> keys;
    std::vector<Def> defs;

    Ref<Def> find(std::string_view key) const {
        const auto found = std::lower_bound(keys.begin(), keys.end(), key);
        return found != keys.end() && *found == key ? ref(found - keys.begin()) : Ref<Def>{};
    }
    std::vector<Ref<Def>> refs() const {
        std::vector<Ref<Def>> all;
        while (all.size() < keys.size()) {
            all.push_back(ref(all.size()));
        }
        return all;
    }
    std::vector<std::string_view> key_views() const { return {keys.begin(), keys.end()}; }

private:
    static Ref<Def> ref(std::size_t index) { return {static_cast<std::uint16_t>(index)}; }
};

template <class... Defs>
struct Tables : Table<Defs>... {
    template <class Def>
    const Table<Def>& table() const {
        return *this;
    }
    template <class Def>
    Table<Def>& table() {
        return *this;
    }
    void each_table(auto visit) const { (visit(table<Defs>()), ...); }
    void each_table(auto visit) { (visit(table<Defs>()), ...); }
};

struct Content : Tables<TerrainDef, ItemDef, ConditionDef, FactionDef, VoiceDef, CreatureDef,
                        ClassDef, CardDef, VaultDef, PrefabDef, RecipeDef, PlaceDef, QuestDef,
                        ThemeDef, SpellDef, SkillDef, DialogueDef, ShopDef, DeedDef, TaleDef,
                        TermDef, QualityDef, CampaignDef, OriginDef, VowDef, TellingDef, FeatDef> {
    Tuning tuning;
    /// Keys that are gone, as "monster.old_key", and the keys that saves get in their place.
    std::map<std::string, std::string> retired;
    std::map<std::string, Make> remade; ///< What a retired item's successor needs to be as good.
    std::optional<Tutorial> tutorial;   ///< A mod may leave it out.
    std::vector<VaultDef> puzzles;      ///< In the order of their files. Each has a `puzzle`.
    std::uint64_t digest = 0;           ///< Of all that bears on play in a real game.
    PlaceRef overworld; ///< The place that is made from a plan, chunk by chunk. Derived.

    template <class Def>
    const Def& operator[](Ref<Def> ref) const {
        return table<Def>().defs[ref.index];
    }
    template <class Def>
    const std::string& key(Ref<Def> ref) const {
        return table<Def>().keys[ref.index];
    }
    /// False for a reference that is empty, or that came from outside and is out of range.
    template <class Def>
    bool has(Ref<Def> ref) const {
        return ref.index < table<Def>().defs.size();
    }
    template <class Def>
    Ref<Def> find(std::string_view wanted) const {
        return table<Def>().find(wanted);
    }
    template <class Def>
    std::vector<Ref<Def>> all() const {
        return table<Def>().refs();
    }

    /// What a glyph means in a drawn map: by the map's own legend, else by the common one.
    const LegendEntry* meaning(const VaultDef& map, char glyph) const;
    PrefabRef prefab_coded(char code) const;
    /// The most levels that it has in any campaign.
    int deepest(PlaceRef place) const;
    int hardest_telling() const;

    /// The definition that has taken the place of a key that is gone, if one has.
    template <class Def>
    Ref<Def> successor_of(std::string_view key) const {
        const auto found = retired.find(std::string{Def::noun}.append(".").append(key));
        return found != retired.end() ? find<Def>(found->second) : Ref<Def>{};
    }
};

using SharedContent = std::shared_ptr<const Content>;

} // namespace andon::content
