#include "content/load/cross_check.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "content/load/checks/amounts.hpp"
#include "content/load/checks/breeding.hpp"
#include "content/load/checks/dead_ends.hpp"
#include "content/load/checks/quest_loops.hpp"
#include "content/load/script_check.hpp"

#include "content/load/checks/gear.hpp"
#include <fmt/core.h>

namespace andon::content {

namespace {

const TomlNode* node_keyed(const TomlNode& node, std::string_view key) {
    if (node.key == key) {
        return &node;
    }
    const std::vector<TomlNode>* children = node.as<TomlNode::Table>();
    if (children == nullptr) {
        children = node.as<TomlNode::List>();
    }
    for (std::size_t index = 0; children != nullptr && index < children->size(); ++index) {
        if (const TomlNode* found = node_keyed((*children)[index], key)) {
            return found;
        }
    }
    return nullptr;
}

void check_details(const Content& content, std::string text, const Source& source, char glyph) {
    for (const auto& detail : content.tuning.details) {
        text = replaced(text, "{" + detail.first + "}", "");
    }
    if (text.find('{') != std::string::npos) {
        source.fail("the text has a {detail} that is not under [details] in data/rules.toml",
                    std::string{glyph});
    }
}

void check_code(const Content& content, char code, const Source& source, std::string_view key) {
    if (!content.prefab_coded(code)) {
        source.fail(fmt::format("no prefab has the code \"{}\"", code), key);
    }
}

template <class Kind>
bool has_step(const std::vector<Step>& steps) {
    return std::ranges::any_of(steps,
                               [](const Step& each) { return std::holds_alternative<Kind>(each); });
}

void check_prefab_strings(const Content& content, const RecipeDef& recipe, const Source& source) {
    for (const Step& each : recipe.steps) {
        const auto* prefabs = std::get_if<step::Prefabs>(&each);
        const auto calls = parse_prefab_calls(prefabs != nullptr ? prefabs->codes : "");
        if (!calls) {
            source.fail(R"(each word must be sides from NESW and then a code, as in "Er f")",
                        "prefabs");
        }
        for (const PrefabCall& call : *calls) {
            check_code(content, call.code, source, "prefabs");
        }
    }
}

void check(const Content& content, const RecipeDef& recipe, const Source& source) {
    if (content[recipe.wall].is_walkable()) {
        source.fail("the wall must be solid", "wall");
    }
    if (!content[recipe.floor].is_safe_to_walk()) {
        source.fail("the floor must be safe to walk on", "floor");
    }
    check_prefab_strings(content, recipe, source);
    if (!recipe.plan) {
        if (!has_step<step::Stairs>(recipe.steps)) {
            source.fail(R"(there is no "stairs" step, so nobody could get in)", "steps");
        }
        return;
    }
    const Plan& plan = *recipe.plan;
    for (const char code : plan.land + plan.site_land + plan.rim + plan.river + plan.road +
                               plan.tunnel.value_or(plan.road)) {
        check_code(content, code, source, "plan");
    }
    for (const Site& site : plan.sites) {
        const auto has_stairs = [](const std::string& row) {
            return row.find('>') != std::string::npos;
        };
        if (site.leads_to && std::ranges::none_of(content[site.vault].map.rows, has_stairs)) {
            source.fail(fmt::format("\"{}\" leads to a place, so its map needs a >",
                                    content.key(site.vault)),
                        "sites");
        }
    }
}

void check(const Content& content, const PrefabDef& prefab, const Source& source) {
    if (&content[content.prefab_coded(prefab.code)] != &prefab) {
        source.fail(fmt::format("another prefab has the code \"{}\"", prefab.code), "code");
    }
    if (has_step<step::Prefabs>(prefab.steps) || has_step<step::Stairs>(prefab.steps)) {
        source.fail("a prefab cannot hold prefabs or stairs", "steps");
    }
}

void check(const Content& content, const VaultDef& vault, const Source& source) {
    check_drawn_map(content, vault, source);
}

void check(const Content& content, const CardDef& card, const Source& source) {
    for (const PlaceRef place : card.places) {
        if (card.mandatory && card.depth.least > content[place].depths()) {
            source.fail(fmt::format("\"{}\" is not that deep", content.key(place)), "depth");
        }
    }
    for (const CardRef other : card.with) {
        if (content[other].deck() > card.deck()) {
            source.fail(fmt::format("\"{}\" is dealt later: items come first, then monsters, "
                                    "then ambience",
                                    content.key(other)),
                        "with");
        }
    }
}

int count_items(const Content& content, const auto& is_counted) {
    return static_cast<int>(std::ranges::count_if(content.table<ItemDef>().defs, is_counted));
}

void check(const Content& content, const ItemDef& item, const Source& source) {
    if (!item.hides_its_kind()) {
        return;
    }
    const int kinds = count_items(content, [&](const ItemDef& other) {
        return other.family == item.family && other.hides_its_kind();
    });
    const int appearances = count_items(content, [&](const ItemDef& other) {
        return other.family == item.family && other.is(ItemTrait::appearance);
    });
    if (appearances < kinds) {
        source.fail(
            fmt::format("{} things are of this family, but only {} guises", kinds, appearances),
            "family");
    }
}

void check(const Content& content, const SpellDef& spell, const Source& source) {
    const auto suits = [&](const ItemDef& item) {
        return item.attack && item.family == spell.weapon;
    };
    if (!spell.weapon.empty() && count_items(content, suits) == 0) {
        source.fail("no weapon is of this family", "weapon");
    }
}

void check(const Content& content, const ConditionDef& condition, const Source& source) {
    ConditionRef stage = condition.worsens_to;
    for (std::size_t left = content.table<ConditionDef>().defs.size(); stage && left > 0; --left) {
        stage = content[stage].worsens_to;
    }
    if (stage) {
        source.fail("the stages go round in a circle", "worsens_to");
    }
}

void check(const Content& content, const TerrainDef& terrain, const Source& source) {
    const TerrainRef leaves = terrain.burns ? terrain.burns->leaves : TerrainRef{};
    if (leaves && (content[leaves].burns || !content[leaves].is_walkable())) {
        source.fail("what a fire leaves must be open ground that does not burn", "burns");
    }
    if (terrain.burns && !leaves && terrain.is(TerrainTrait::solid)) {
        source.fail("what is solid must say what it `leaves`", "burns");
    }
}

void check(const Content& content, const PlaceDef& place, const Source& source) {
    if (!content.overworld) {
        source.fail("no place has a level with a plan, from which the others are reached");
    }
    const PlaceDef& overworld = content[content.overworld];
    const bool is_overworld = &place == &overworld;
    for (const RecipeRef level : place.levels) {
        if (content[level].plan.has_value() != is_overworld ||
            (is_overworld && place.depths() > 1)) {
            source.fail("one place must be one level with a plan, and no other may have one",
                        "levels");
        }
    }
    const auto leads_here = [&](const Site& site) {
        return site.leads_to && &content[site.leads_to] == &place;
    };
    std::ptrdiff_t mouths = 0;
    for (const RecipeDef& recipe : content.table<RecipeDef>().defs) {
        if (recipe.plan) {
            mouths = std::max(mouths, std::ranges::count_if(recipe.plan->sites, leads_here));
        }
    }
    const auto descends_here = [&](const CampaignDef& campaign) {
        return campaign.descent && &content[campaign.descent->place] == &place;
    };
    if (!is_overworld && mouths == 0 &&
        std::ranges::none_of(content.table<CampaignDef>().defs, descends_here)) {
        source.fail("no site in the overworld's plan leads here");
    }
    if (place.through && (mouths != 2 || place.depths() > 1)) {
        source.fail("a place that goes through needs one level and two sites", "through");
    }
}

void check_levels(const Content& content, PlaceRef place, const PlaceChoices& choices,
                  const Source& source) {
    const std::string& key = content.key(place);
    const bool is_overworld = place == content.overworld;
    if ((is_overworld || content[place].through) && choices.levels.size() > 1) {
        source.fail(fmt::format("\"{}\" can have only one level", key), key);
    }
    int covered = 0;
    int depth = 0;
    for (const LevelChoice& level : choices.levels) {
        const Range depths = level.depths(++depth);
        if (depths.least != covered + 1 && depths.least != covered) {
            break;
        }
        covered = depths.most;
        for (const RecipeRef recipe : level.recipes) {
            if (content[recipe].plan.has_value() != is_overworld) {
                source.fail("the overworld's recipes need a plan, and no other may have one", key);
            }
        }
    }
    if (covered != content[place].depths() || depth != std::ssize(choices.levels)) {
        source.fail(fmt::format("its levels must stand for depths 1 to {} of \"{}\", in order",
                                content[place].depths(), key),
                    key);
    }
}

void check(const Content& content, const CampaignDef& campaign, const Source& source) {
    for (const auto& [place, choices] : campaign.places) {
        check_levels(content, place, choices, source);
    }
    if (campaign.descent && campaign.descent->place == content.overworld) {
        source.fail("a descent cannot be the province", "descent");
    }
}

} // namespace

void Source::fail(std::string_view cause, std::string_view key) const {
    const TomlNode* blamed = key.empty() ? nullptr : node_keyed(node, key);
    fail_at(file, (blamed != nullptr ? *blamed : node).line, cause);
}

void check_drawn_map(const Content& content, const VaultDef& map, const Source& source) {
    const auto is_drawable = [&](char glyph) {
        return glyph == ' ' || content.meaning(map, glyph) != nullptr;
    };
    for (const auto* substitutions : {&map.each, &map.all}) {
        for (const auto& [glyph, choices] : *substitutions) {
            if (choices.empty() || !std::ranges::all_of(choices, is_drawable)) {
                source.fail(fmt::format("\"{}\" must list glyphs that are in the legend", glyph),
                            std::string{glyph});
            }
        }
    }
    for (const Pos pos : map.map.area()) {
        const char glyph = map.map[pos];
        if (!is_drawable(glyph) && !map.each.contains(glyph) && !map.all.contains(glyph)) {
            fail_at(
                source.file, map.map.first_line + pos.y,
                fmt::format("the glyph \"{}\" at {},{} is not in the legend", glyph, pos.x, pos.y));
        }
    }
    for (const auto& [glyph, entry] : map.legend) {
        check_details(content, entry.name + entry.text, source, glyph);
        if (!std::ranges::all_of(entry.round,
                                 [&](char stop) { return map.map.find(stop).has_value(); })) {
            source.fail("\"round\" must list glyphs that are drawn on the map", "round");
        }
    }
    const auto is_hero = [&](const auto& entry) {
        return entry.second.hero && map.map.find(entry.first);
    };
    if (map.puzzle && std::ranges::none_of(map.legend, is_hero) &&
        std::ranges::none_of(content.tuning.legend, is_hero)) {
        source.fail("a puzzle needs a hero on its map", "puzzle");
    }
}

void cross_check(const Content& content, const Sources& sources, const Source& rules) {
    if (!content[content.tuning.start.makeshift_light].light) {
        rules.fail("this item gives no light", "makeshift_light");
    }
    if (const std::optional<GhostTuning>& ghosts = content.tuning.ghosts;
        ghosts && !content[ghosts->lantern].is(ItemTrait::lantern)) {
        rules.fail("a ghost's `lantern` must be a lantern", "ghosts");
    }
    if (content.all<ClassDef>().empty() || content.all<ThemeDef>().empty()) {
        rules.fail("the game needs at least one class and one theme beside this file");
    }
    content.each_table([&]<class Def>(const Table<Def>& table) {
        if constexpr (requires { check(content, table.defs[0], rules); }) {
            for (const Ref<Def> ref : table.refs()) {
                check(content, content[ref], source_of(content, sources, ref));
            }
        }
    });
    check_scripts(content, sources, rules);
    const Mentions mentions = mentions_in(content, sources, rules);
    check_amounts(content, mentions);
    check_makes(content, mentions);
    check_finds(content, sources);
    check_breeding(content, sources);
    check_quest_loops(content, sources);
    check_dead_ends(content, sources, mentions);
}

} // namespace andon::content
