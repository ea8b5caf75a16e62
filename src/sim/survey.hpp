// Generates whole worlds without playing them, to validate them and to see what is dealt.
#pragma once

#include "gen/dealer.hpp"
#include "sim/seeds.hpp"

namespace andon::sim {

using content::Content;

/// Up and down are "far apart" at this many steps.
inline constexpr int far_apart_steps = 25;

/// The province first, then each place in the order of the province's sites, top level first.
std::vector<view::LevelKey> levels_in_order(const Content& content,
                                            const world::RunPlan& plan = {});

/// A furnished level of either kind: a province is made whole.
gen::Draft make_any_level(const Content& content, std::uint64_t seed, const gen::Deal& deal,
                          world::CardTally& tally);

struct Survey {
    int levels = 0;
    std::vector<std::string> flaws; ///< One for each invalid level.
    /// One for each dungeon level that can be completed, but has ground that nobody can walk to.
    std::vector<std::string> pockets;
    int with_way_down = 0;
    int far_apart = 0;
    int with_both_ways = 0; ///< Of the dungeon levels: a lit way across, and a dark one.
    int dungeon_levels = 0;
    std::map<content::VaultRef, int> vaults; ///< How often each was used.
    std::map<content::CardRef, int> cards;
};

Survey survey(const Content& content, const Sweep& sweep, content::CampaignRef campaign = {});

struct CardFigures {
    content::CardRef card;
    double share = 0; ///< Of all the cards dealt from its deck at this depth.
    int p10 = 0;      ///< Percentiles of its copies on one level.
    int p50 = 0;
    int p90 = 0;
};

/// One list for each depth. Earlier places are dealt first, as `levels_in_order` has them.
std::vector<std::vector<CardFigures>> deck_figures(const Content& content, content::PlaceRef place,
                                                   const gen::Circumstances& circumstances,
                                                   const Sweep& sweep,
                                                   content::CampaignRef campaign = {});

} // namespace andon::sim
