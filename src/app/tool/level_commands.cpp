// Commands that generate levels, for designers to look at and to check.
#include "app/tool/tool.hpp"
#include "gen/generator.hpp"
#include "gen/province_plan.hpp"
#include "gen/run_planner.hpp"
#include "sim/survey.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include <cstdlib>

namespace andon::app::tool {

namespace {

using content::Content;

constexpr std::size_t most_flaws_shown = 20;

Grid<const content::Look*> looks_of(const Content& content,
                                    const Grid<content::TerrainRef>& terrain) {
    Grid<const content::Look*> looks{terrain.area()};
    for (const Pos pos : terrain.area()) {
        looks[pos] = &content[terrain[pos]].look;
    }
    return looks;
}

std::string picture(const Content& content, const Grid<const content::Look*>& looks) {
    const char* const no_colour = std::getenv("NO_COLOR");
    const bool plain = isatty(STDOUT_FILENO) == 0 || (no_colour != nullptr && *no_colour != '\0');
    const auto& themes = content.table<content::ThemeDef>().defs;
    const content::ThemeDef* richest = find_least(themes, [](const content::ThemeDef& theme) {
        return theme.automatic ? -theme.needs_colours : 1;
    });
    std::string text;
    for (const Pos pos : looks.area()) {
        const int* colour = plain ? nullptr : find_in(richest->colours, looks[pos]->colour);
        text += colour != nullptr && *colour >= 0
                    ? fmt::format("\x1b[38;5;{}m{}\x1b[0m", *colour, looks[pos]->glyph)
                    : std::string{looks[pos]->glyph};
        text += pos.x == looks.area().right() ? "\n" : "";
    }
    return text;
}

std::vector<std::string> glyph_rows(const Content& content,
                                    const Grid<content::TerrainRef>& terrain) {
    return rows_of(terrain.area(), [&](Pos pos) { return content[terrain[pos]].look.glyph; });
}

/// A planned level has no steps of its own: its plan is what comes before its cells.
std::string plan_text(const Content& content, std::uint64_t seed, view::LevelKey key,
                      const world::RunPlan& run) {
    const world::LevelPlan plan = gen::plan_province(content, seed, key, run).plan;
    const Rect chunks{0, 0, plan.columns, static_cast<int>(plan.land.size()) / plan.columns};
    std::string text = "plan\n";
    for (const Pos chunk : chunks) {
        text += fmt::format("{:<16}{}", gen::prefab_string(plan, chunk),
                            chunk.x == chunks.right() ? "\n" : "|");
    }
    return text + "\n";
}

gen::Circumstances circumstances_of(const Call& call) {
    return {call.arguments.has("night") ? content::Hours::night : content::Hours::day,
            static_cast<int>(call.arguments.number("relics", 0, 9).value_or(0))};
}

content::CampaignRef campaign_of(const Call& call, const Content& content,
                                 content::CampaignRef otherwise = {}) {
    return call.arguments.has("campaign")
               ? named<content::CampaignDef>(content, call.arguments.required("campaign"))
               : otherwise;
}

/// The keys of the vaults or cards that name a place and yet never turned up.
template <class Def>
std::vector<std::string> never_used(const Content& content,
                                    const std::map<content::Ref<Def>, int>& uses) {
    std::vector<std::string> keys;
    for (const content::Ref<Def> ref : content.all<Def>()) {
        if (!content[ref].places.empty() && !uses.contains(ref)) {
            keys.push_back(content.key(ref));
        }
    }
    return keys;
}

std::string stairs_text(const Content& content, const gen::Draft& draft) {
    std::string text;
    for (const world::Stair& stair : draft.stairs) {
        text += fmt::format("{},{} leads to {} {}\n", stair.pos.x, stair.pos.y,
                            content.key(stair.to.place), stair.to.depth);
    }
    for (const content::VaultRef vault : draft.vaults) {
        text += fmt::format("vault {}\n", content.key(vault));
    }
    return text;
}

} // namespace

Report map(const Call& call) {
    const content::SharedContent loaded = call.load_content();
    const Content& content = *loaded;
    const auto place = named<content::PlaceDef>(content, call.arguments.operand(0));
    call.arguments.required("seed");
    const std::uint64_t seed = call.arguments.number("seed", 0, ~std::uint64_t{0}).value_or(0);
    gen::Circumstances circumstances = circumstances_of(call);
    const world::RunPlan& plan = circumstances.plan =
        gen::draw_plan(content, campaign_of(call, content), seed);
    const view::LevelKey key{
        place, static_cast<int>(
                   call.arguments.number("depth", 1, plan.depths(content, place)).value_or(1))};

    std::string text;
    std::vector<gen::StepSnapshot> stages;
    if (call.arguments.has("steps") && gen::recipe_of(content, key, plan).plan) {
        text = plan_text(content, seed, key, plan);
    } else if (call.arguments.has("steps")) {
        gen::make_terrain(content, seed, key, plan, &stages);
    }
    std::vector<Json> steps;
    for (const gen::StepSnapshot& stage : stages) {
        steps.push_back(
            Json::object({{"step", stage.step}, {"rows", glyph_rows(content, stage.terrain)}}));
        text += fmt::format("{}. {}\n{}\n", steps.size(), stage.step,
                            picture(content, looks_of(content, stage.terrain)));
    }

    world::CardTally tally;
    const gen::Draft draft = sim::make_any_level(content, seed, {key, circumstances}, tally);
    auto looks = looks_of(content, draft.terrain);
    if (call.arguments.has("furnished")) {
        for (const gen::ItemSpawn& item : draft.items) {
            looks[item.pos] = &content[item.kind].look;
        }
        for (const gen::CreatureSpawn& creature : draft.creatures) {
            looks[creature.pos] = &content[creature.kind].look;
        }
    }
    std::vector<std::vector<int>> stairs;
    for (const world::Stair& stair : draft.stairs) {
        stairs.push_back({stair.pos.x, stair.pos.y});
    }
    const auto walkable = rows_of(draft.area(), [&](Pos pos) {
        return content[draft.terrain[pos]].is_walkable() ? '1' : '0';
    });
    return {text + picture(content, looks) + stairs_text(content, draft),
            Json::object({{"rows", glyph_rows(content, draft.terrain)},
                          {"stairs", stairs},
                          {"walkable", walkable},
                          {"steps", steps}})};
}

Report survey(const Call& call) {
    const content::SharedContent loaded = call.load_content();
    sim::Survey result = sim::survey(*loaded, call.sweep(),
                                     campaign_of(call, *loaded, loaded->tuning.start.campaign));
    const std::size_t invalid = result.flaws.size();
    result.flaws.resize(std::min(invalid, most_flaws_shown));
    const std::size_t cut_off = result.pockets.size();
    result.pockets.resize(std::min(cut_off, most_flaws_shown));
    const std::vector<std::string> unused = never_used(*loaded, result.vaults);
    const std::vector<std::string> undealt = never_used(*loaded, result.cards);
    std::string text = fmt::format("{} levels, {} invalid.\nUp and down are {} or more steps apart "
                                   "on {} of the {} that have both.\n",
                                   result.levels, invalid, sim::far_apart_steps, result.far_apart,
                                   result.with_way_down);
    text += fmt::format("There is both a lit and a dark way across {} of the {} dungeon levels.\n",
                        result.with_both_ways, result.dungeon_levels);
    if (!unused.empty()) {
        text += fmt::format("Vaults never used: {}.\n", listed(unused));
    }
    if (!undealt.empty()) {
        text += fmt::format("Cards never dealt: {}.\n", listed(undealt));
    }
    if (cut_off > 0) {
        text += fmt::format("Levels with ground that cannot be walked to: {}.\n{}\n", cut_off,
                            joined(result.pockets, "\n"));
    }
    if (invalid > 0) {
        text += fmt::format("Invalid levels:\n{}\n", joined(result.flaws, "\n"));
    }
    return {text,
            Json::object({{"levels", result.levels},
                          {"invalid", invalid},
                          {"with_way_down", result.with_way_down},
                          {"far_apart", result.far_apart},
                          {"dungeon_levels", result.dungeon_levels},
                          {"both_ways", result.with_both_ways},
                          {"unused_vaults", unused},
                          {"unused_cards", undealt},
                          {"cut_off", cut_off},
                          {"pockets", result.pockets},
                          {"flaws", result.flaws}}),
            invalid == 0 ? 0 : 1};
}

Report decks(const Call& call) {
    const content::SharedContent loaded = call.load_content();
    const Content& content = *loaded;
    const auto place = named<content::PlaceDef>(content, call.arguments.operand(0));
    std::string text;
    std::vector<Json> depths;
    for (const auto& figures : sim::deck_figures(content, place, circumstances_of(call),
                                                 call.sweep(), campaign_of(call, content))) {
        const std::size_t depth = depths.size() + 1;
        text += fmt::format("{:<42} share  p10  p50  p90\n", fmt::format("Depth {}", depth));
        std::vector<Json> cards;
        for (const sim::CardFigures& each : figures) {
            const std::string_view deck = name_of(content[each.card].deck());
            text +=
                fmt::format("  {:<9}{:<31}{:5.1f}% {:4} {:4} {:4}\n", deck, content.key(each.card),
                            100 * each.share, each.p10, each.p50, each.p90);
            cards.push_back(Json::object({{"key", content.key(each.card)},
                                          {"deck", deck},
                                          {"share", each.share},
                                          {"p10", each.p10},
                                          {"p50", each.p50},
                                          {"p90", each.p90}}));
        }
        depths.push_back(Json::object({{"depth", depth}, {"cards", cards}}));
    }
    return {text, Json::object({{"depths", depths}})};
}

} // namespace andon::app::tool
