#include "ui/map/destinations.hpp"

#include "base/text.hpp"
#include "pilot/wayfinder.hpp"

namespace andon::ui {

namespace {

std::optional<view::LevelKey> goal_of(const view::Knowledge& knowledge) {
    const view::Objective* objective = knowledge.objective();
    return objective != nullptr ? std::optional{view::LevelKey{objective->place, objective->depth}}
                                : std::nullopt;
}

} // namespace

std::vector<Destination> destinations_of(const view::Queries& queries) {
    const view::Knowledge& knowledge = queries.knowledge();
    const auto goal = goal_of(knowledge);
    const auto way_on =
        goal && goal != knowledge.level ? pilot::exit_towards(knowledge, *goal) : std::nullopt;
    std::vector<Destination> destinations;
    for (const auto& [pos, to] : knowledge.memory->exits) {
        destinations.push_back({pos,
                                to.place == knowledge.level.place
                                    ? view::level_name(*knowledge.content, to)
                                    : (*knowledge.content)[to.place].name,
                                pos == way_on});
    }
    if (knowledge.on_overworld()) {
        for (const view::Landmark& each : queries.landmarks()) {
            if (!knowledge.memory->exits.contains(each.pos)) {
                destinations.push_back(
                    {.pos = each.pos, .name = capitalised(each.name), .is_person = each.is_person});
            }
        }
    }
    if (const std::optional<Path> way = pilot::route_to_rest(knowledge); way && !way->empty()) {
        const bool is_unlit = std::ranges::any_of(straight_directions, [&](Direction side) {
            const content::TerrainDef* lamp = knowledge.terrain(way->front() + side);
            return lamp != nullptr && lamp->is_dark_lamp();
        });
        destinations.push_back(
            {way->front(), is_unlit ? "A lamp to light, and rest by" : "A lamp to rest by"});
    }
    if (goal == knowledge.level && knowledge.objective()->goal) {
        destinations.push_back({*knowledge.objective()->goal, "Your task", true});
    }
    return destinations;
}

} // namespace andon::ui
