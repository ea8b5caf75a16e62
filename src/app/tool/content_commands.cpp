// Commands that read the content's sources, never its pack.
#include "app/installation.hpp"
#include "app/tool/tool.hpp"
#include "base/files.hpp"
#include "content/load/load.hpp"
#include "content/load/pack.hpp"
#include "sim/survey.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace andon::app::tool {

namespace {

content::SharedContent load_sources(const Call& call) {
    return content::load_sources(
        call.arguments.text("data-dir").value_or(find_sources(call.invoked_as)));
}

template <class Def>
std::size_t count(const content::Content& content) {
    return content.table<Def>().defs.size();
}

} // namespace

Report check(const Call& call) {
    const content::SharedContent loaded = load_sources(call);
    // A recipe can be well formed and still never make a sound level.
    std::vector<content::CampaignRef> plans = loaded->all<content::CampaignDef>();
    // With no campaign, each place has its own recipes.
    plans.emplace_back();
    for (const content::CampaignRef campaign : plans) {
        if (const sim::Survey trial = sim::survey(*loaded, {}, campaign); !trial.flaws.empty()) {
            throw Failure(trial.flaws.front());
        }
    }
    const auto is_real = [](const content::ItemDef& item) {
        return !item.traits.has_any(
                   {content::ItemTrait::appearance, content::ItemTrait::fragile}) &&
               item.stands_for.empty();
    };
    const std::vector<content::ItemDef>& items = loaded->table<content::ItemDef>().defs;
    const std::vector<content::QualityDef>& qualities = loaded->table<content::QualityDef>().defs;
    const auto is_found = [](const content::QualityDef& each) {
        return !each.wakes && !each.fits.empty();
    };
    const Json counts{
        {"monsters", count<content::CreatureDef>(*loaded) - count<content::ClassDef>(*loaded)},
        {"items", std::ranges::count_if(items, is_real)},
        {"lantern_parts",
         std::ranges::count_if(items, [](const auto& each) { return each.part.has_value(); })},
        {"qualities", std::ranges::count_if(qualities, is_found)},
        {"awakenings",
         std::ranges::count_if(qualities, [](const auto& each) { return each.wakes.has_value(); })},
        {"spells", count<content::SpellDef>(*loaded)},
        {"vaults", count<content::VaultDef>(*loaded)},
        {"quests", count<content::QuestDef>(*loaded)},
        {"tales", count<content::TaleDef>(*loaded)},
        {"great_tales", std::ranges::count_if(loaded->table<content::TaleDef>().defs,
                                              &content::TaleDef::is_great)},
        {"dialogues", count<content::DialogueDef>(*loaded)},
        {"skills", count<content::SkillDef>(*loaded)},
        {"puzzles", loaded->puzzles.size()},
        {"origins", count<content::OriginDef>(*loaded)},
        {"vows", count<content::VowDef>(*loaded)},
        {"tellings", count<content::TellingDef>(*loaded)},
        {"feats", count<content::FeatDef>(*loaded)},
        {"terms", count<content::TermDef>(*loaded)},
        {"cards", count<content::CardDef>(*loaded)},
        {"recipes", count<content::RecipeDef>(*loaded)},
        {"terrains", count<content::TerrainDef>(*loaded)}};
    std::string text = "The content is sound.\n";
    for (const auto& kind : counts.items()) {
        text += fmt::format("{:>6} {}\n", json_text(kind.value()), kind.key());
    }
    return {text, counts};
}

Report compile(const Call& call) {
    const std::string& path = call.arguments.operand(0);
    const std::string pack = content::compile_pack(*load_sources(call), pack_layout_id());
    replace_file(path, pack);
    return {fmt::format("Wrote {} bytes to {}.\n", pack.size(), path),
            Json::object({{"bytes", pack.size()}})};
}

} // namespace andon::app::tool
