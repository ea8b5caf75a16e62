// A reference to a definition: a key in files, an index in memory.
#pragma once

#include <compare>
#include <cstdint>

namespace andon::content {

template <class Def>
struct Ref {
    static constexpr std::uint16_t none = 0xffff;
    std::uint16_t index = none;

    explicit operator bool() const { return index != none; }
    auto operator<=>(const Ref&) const = default;

    void flatten(auto& archive) { archive& index; }
};

struct CampaignDef;
struct CardDef;
struct ClassDef;
struct ConditionDef;
struct CreatureDef;
struct DeedDef;
struct DialogueDef;
struct FactionDef;
struct FeatDef;
struct ItemDef;
struct OriginDef;
struct PlaceDef;
struct PrefabDef;
struct QualityDef;
struct QuestDef;
struct RecipeDef;
struct ShopDef;
struct SkillDef;
struct SpellDef;
struct TaleDef;
struct TellingDef;
struct TermDef;
struct TerrainDef;
struct ThemeDef;
struct VaultDef;
struct VoiceDef;
struct VowDef;

using CampaignRef = Ref<CampaignDef>;
using CardRef = Ref<CardDef>;
using ClassRef = Ref<ClassDef>;
using ConditionRef = Ref<ConditionDef>;
using CreatureRef = Ref<CreatureDef>;
using DeedRef = Ref<DeedDef>;
using DialogueRef = Ref<DialogueDef>;
using FactionRef = Ref<FactionDef>;
using FeatRef = Ref<FeatDef>;
using ItemRef = Ref<ItemDef>;
using OriginRef = Ref<OriginDef>;
using PlaceRef = Ref<PlaceDef>;
using PrefabRef = Ref<PrefabDef>;
using QualityRef = Ref<QualityDef>;
using QuestRef = Ref<QuestDef>;
using RecipeRef = Ref<RecipeDef>;
using ShopRef = Ref<ShopDef>;
using SkillRef = Ref<SkillDef>;
using SpellRef = Ref<SpellDef>;
using TaleRef = Ref<TaleDef>;
using TermRef = Ref<TermDef>;
using TerrainRef = Ref<TerrainDef>;
using ThemeRef = Ref<ThemeDef>;
using VaultRef = Ref<VaultDef>;
using VoiceRef = Ref<VoiceDef>;
using VowRef = Ref<VowDef>;

} // namespace andon::content
