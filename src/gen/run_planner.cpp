#include "gen/run_planner.hpp"

#include "base/hash.hpp"

namespace andon::gen {

namespace {

using content::Content;
using content::CreatureRef;
using content::PlaceRef;

/// Each part of the plan has a stream of its own, so that a change to one leaves the rest alone.
Rng stream(std::uint64_t seed, std::string_view part) {
    return Rng{mix(seed, hash_text(part))};
}

template <class Each>
std::vector<Each> draw(const content::Draw<Each>& choices, Rng rng) {
    std::vector<Each> drawn = choices.from;
    rng.shuffle(drawn);
    drawn.resize(choices.count);
    return drawn;
}

/// No recipe comes twice running, where there is another.
std::vector<world::PlannedLevel> draw_levels(const content::PlaceChoices& choices, Rng rng) {
    std::vector<world::PlannedLevel> levels;
    for (const content::LevelChoice& level : choices.levels) {
        std::vector<content::RecipeRef> recipes = level.recipes;
        if (!levels.empty()) {
            std::erase(recipes, levels.back().recipe);
        }
        levels.push_back({rng.pick(recipes.empty() ? level.recipes : recipes),
                          level.depths(static_cast<int>(levels.size()) + 1)});
    }
    return levels;
}

std::vector<CreatureRef> draw_absent(const Content& content, PlaceRef place, int percent_present,
                                     Rng rng) {
    std::vector<CreatureRef> leaders;
    for (const content::CardDef& card : content.table<content::CardDef>().defs) {
        if (!card.mandatory && !card.monsters.empty() && contains(card.places, place) &&
            !contains(leaders, card.monsters.front().monster)) {
            leaders.push_back(card.monsters.front().monster);
        }
    }
    rng.shuffle(leaders);
    leaders.resize(leaders.size() * (100 - percent_present) / 100);
    return leaders;
}

} // namespace

world::RunPlan draw_plan(const Content& content, content::CampaignRef campaign,
                         std::uint64_t seed) {
    world::RunPlan plan{{campaign}};
    if (!campaign) {
        return plan;
    }
    const content::CampaignDef& def = content[campaign];
    for (const auto& [place, choices] : def.places) {
        plan.levels[place] = draw_levels(choices, stream(seed, "levels of " + content.key(place)));
    }
    for (const content::Draw<std::string>& flags : def.flags) {
        std::ranges::copy(draw(flags, stream(seed, flags.from.front())),
                          std::back_inserter(plan.flags));
    }
    if (def.side_quests) {
        plan.side_quests = draw(*def.side_quests, stream(seed, "side quests"));
    }
    for (const PlaceRef place : content.all<content::PlaceDef>()) {
        plan.absent[place] = draw_absent(content, place, def.foes_percent,
                                         stream(seed, "foes of " + content.key(place)));
    }
    return plan;
}

world::RunPlan draw_plan(const Content& content, const view::TermsInForce& terms,
                         std::uint64_t seed) {
    world::RunPlan plan = draw_plan(content, terms.campaign, seed);
    plan.terms = terms;
    for (const content::Twist* twist : plan.twists(content)) {
        if (!twist->flag.empty()) {
            plan.flags.push_back(twist->flag);
        }
    }
    return plan;
}

} // namespace andon::gen
