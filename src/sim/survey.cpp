#include "sim/survey.hpp"

#include "base/text.hpp"
#include "gen/generator.hpp"
#include "gen/lamplight.hpp"
#include "gen/province_chunk.hpp"
#include "gen/run_planner.hpp"
#include "gen/validation.hpp"

#include <fmt/core.h>

namespace andon::sim {

namespace {

using view::LevelKey;

/// The fewest steps from any way up to any way down.
std::optional<int> steps_across(const Content& content, const gen::Draft& draft, LevelKey key) {
    std::vector<Pos> ups;
    std::vector<Pos> downs;
    for (const world::Stair& stair : draft.stairs) {
        (stair.to == LevelKey{key.place, key.depth + 1} ? downs : ups).push_back(stair.pos);
    }
    if (downs.empty()) {
        return std::nullopt;
    }
    const Grid<int> walk = distance_map(gen::hero_walking(content, draft.terrain), ups);
    return walk[*find_least(downs, [&](Pos pos) { return walk[pos]; })];
}

std::string remark(const Content& content, std::uint64_t seed, LevelKey key,
                   const std::string& text) {
    return fmt::format("seed {}, {} {}: {}", seed, content.key(key.place), key.depth, text);
}

std::optional<std::string> survey_level(const Content& content, std::uint64_t seed,
                                        const gen::Deal& deal, world::CardTally& tally,
                                        Survey& result) {
    try {
        const gen::Draft draft = make_any_level(content, seed, deal, tally);
        if (const auto steps = steps_across(content, draft, deal.key)) {
            ++result.with_way_down;
            result.far_apart += *steps >= far_apart_steps ? 1 : 0;
        }
        for (const content::VaultRef vault : draft.vaults) {
            ++result.vaults[vault];
        }
        for (const gen::DealtCard& dealt : draft.dealt) {
            ++result.cards[dealt.card];
        }
        const bool planned = deal.key.place == content.overworld;
        if (!planned) {
            ++result.dungeon_levels;
            result.with_both_ways += gen::measure_ways(content, draft).has_both() ? 1 : 0;
        }
        const Pos way_in = planned ? *draft.start : draft.stairs.front().pos;
        // Rivers cut off whole corners of the province, where no road has reason to go.
        const auto pocket =
            planned ? std::vector<Pos>{} : gen::cut_off_ground(content, draft, way_in);
        if (!pocket.empty()) {
            result.pockets.push_back(
                remark(content, seed, deal.key,
                       fmt::format("{} cut off, the first at {},{}",
                                   counted(static_cast<int>(pocket.size()), "cell"),
                                   pocket.front().x, pocket.front().y)));
        }
        const auto flaw = gen::find_flaw(content, draft, way_in);
        return flaw ? flaw : gen::find_omission(content, draft, deal.key, deal.circumstances.plan);
    } catch (const Failure& failure) {
        return failure.what();
    }
}

Survey survey_world(const Content& content, content::CampaignRef campaign, std::uint64_t seed) {
    Survey result;
    world::CardTally tally;
    const gen::Circumstances circumstances{
        seed % 2 == 0 ? content::Hours::day : content::Hours::night, static_cast<int>(seed / 2 % 4),
        gen::draw_plan(content, campaign, seed)};
    for (const LevelKey key : levels_in_order(content, circumstances.plan)) {
        ++result.levels;
        if (const auto flaw = survey_level(content, seed, {key, circumstances}, tally, result)) {
            result.flaws.push_back(remark(content, seed, key, *flaw));
        }
    }
    return result;
}

using CardCounts = std::map<content::CardRef, int>;

std::vector<CardCounts> deal_place(const Content& content, content::PlaceRef place,
                                   const gen::Circumstances& circumstances, std::uint64_t seed) {
    std::vector<CardCounts> depths;
    world::CardTally tally;
    for (const LevelKey key : levels_in_order(content, circumstances.plan)) {
        // A player crosses only a little of the province on the way, so it is left out.
        if (key.place != place && key.place == content.overworld) {
            continue;
        }
        if (key.place != place && !depths.empty()) {
            break;
        }
        const gen::Draft draft = make_any_level(content, seed, {key, circumstances}, tally);
        if (key.place == place) {
            CardCounts& counts = depths.emplace_back();
            for (const gen::DealtCard& dealt : draft.dealt) {
                ++counts[dealt.card];
            }
        }
    }
    return depths;
}

std::vector<CardFigures> summarise(const Content& content, const std::vector<CardCounts>& levels) {
    CardCounts totals;
    std::map<content::Deck, int> deck_totals;
    for (const CardCounts& level : levels) {
        for (const auto& [card, count] : level) {
            totals[card] += count;
            deck_totals[content[card].deck()] += count;
        }
    }
    std::vector<CardFigures> figures;
    for (const auto& [card, total] : totals) {
        std::vector<int> counts;
        counts.reserve(levels.size());
        for (const CardCounts& level : levels) {
            counts.push_back(level.contains(card) ? level.at(card) : 0);
        }
        std::ranges::sort(counts);
        const auto percentile = [&](std::size_t rank) {
            return counts[counts.size() * rank / 100];
        };
        figures.push_back({card, static_cast<double>(total) / deck_totals[content[card].deck()],
                           percentile(10), percentile(50), percentile(90)});
    }
    std::ranges::stable_sort(figures, {}, [&](const CardFigures& each) {
        return std::pair{content[each.card].deck(), -each.share};
    });
    return figures;
}

} // namespace

std::vector<LevelKey> levels_in_order(const Content& content, const world::RunPlan& plan) {
    if (!content.overworld) {
        return {};
    }
    if (const content::Descent* descent = plan.descent(content)) {
        std::vector<LevelKey> keys;
        for (int depth = 1; depth <= plan.depths(content, descent->place); ++depth) {
            keys.push_back({descent->place, depth});
        }
        return keys;
    }
    std::vector<LevelKey> keys{{content.overworld}};
    for (const content::Site& site : gen::recipe_of(content, keys.front(), plan).plan->sites) {
        if (site.leads_to && !contains(keys, LevelKey{site.leads_to})) {
            for (int depth = 1; depth <= plan.depths(content, site.leads_to); ++depth) {
                keys.push_back({site.leads_to, depth});
            }
        }
    }
    return keys;
}

gen::Draft make_any_level(const Content& content, std::uint64_t seed, const gen::Deal& deal,
                          world::CardTally& tally) {
    return deal.key.place == content.overworld
               ? gen::make_whole_province(content, seed, deal.key, deal.circumstances, tally)
               : gen::make_level(content, seed, deal, tally);
}

Survey survey(const Content& content, const Sweep& sweep, content::CampaignRef campaign) {
    Survey total;
    for (const Survey& one : for_each_seed(
             sweep, [&](std::uint64_t seed) { return survey_world(content, campaign, seed); })) {
        total.levels += one.levels;
        total.with_way_down += one.with_way_down;
        total.far_apart += one.far_apart;
        total.dungeon_levels += one.dungeon_levels;
        total.with_both_ways += one.with_both_ways;
        total.flaws.insert(total.flaws.end(), one.flaws.begin(), one.flaws.end());
        total.pockets.insert(total.pockets.end(), one.pockets.begin(), one.pockets.end());
        for (const auto& [card, uses] : one.cards) {
            total.cards[card] += uses;
        }
        for (const auto& [vault, uses] : one.vaults) {
            total.vaults[vault] += uses;
        }
    }
    return total;
}

std::vector<std::vector<CardFigures>> deck_figures(const Content& content, content::PlaceRef place,
                                                   const gen::Circumstances& circumstances,
                                                   const Sweep& sweep,
                                                   content::CampaignRef campaign) {
    const auto games = for_each_seed(sweep, [&](std::uint64_t seed) {
        return deal_place(
            content, place,
            {circumstances.hours, circumstances.relics, gen::draw_plan(content, campaign, seed)},
            seed);
    });
    std::vector<std::vector<CardFigures>> depths;
    for (std::size_t depth = 0; !games.empty() && depth < games.front().size(); ++depth) {
        std::vector<CardCounts> levels;
        levels.reserve(games.size());
        for (const auto& game : games) {
            levels.push_back(game[depth]);
        }
        depths.push_back(summarise(content, levels));
    }
    return depths;
}

} // namespace andon::sim
