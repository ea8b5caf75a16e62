#include "ui/screens/surroundings.hpp"

#include "base/search.hpp"
#include "base/text.hpp"
#include "narration/descriptions.hpp"
#include "ui/screens/examine.hpp"

#include <fmt/core.h>

namespace andon::ui {

namespace {

using content::TerrainTrait;
using Sights = std::vector<std::pair<Pos, std::string>>;

/// Exact, so that it can be walked: "3 north, 1 east".
std::string way_to(Pos from, Pos to) {
    const Pos delta = to - from;
    std::vector<std::string> legs;
    if (delta.y != 0) {
        legs.push_back(fmt::format("{} {}", magnitude(delta.y), delta.y < 0 ? "north" : "south"));
    }
    if (delta.x != 0) {
        legs.push_back(fmt::format("{} {}", magnitude(delta.x), delta.x < 0 ? "west" : "east"));
    }
    return legs.empty() ? "here" : joined(legs, ", ");
}

void show_sights(MapScreen& screen, Menu menu, Sights sights, const std::string& if_none) {
    if (sights.empty()) {
        screen.say(if_none);
        return;
    }
    const Pos here = screen.knowledge().hero.pos;
    std::ranges::stable_sort(
        sights, {}, [&](const auto& sight) { return squared_distance(here, sight.first); });
    for (const auto& [pos, name] : sights) {
        menu.entries.push_back({.label = capitalised(name), .aside = way_to(here, pos)});
    }
    assign_hotkeys(menu);
    while (const auto chosen = choose(screen.console, screen.backdrop(), menu)) {
        if (examine_cell(screen, sights[*chosen].first)) {
            return;
        }
        menu.start = *chosen;
    }
}

std::string steps_in_view(const view::Queries& queries) {
    const std::vector<Pos> watched = queries.watched_cells();
    const Pos here = queries.knowledge().hero.pos;
    std::vector<std::string> ways;
    if (contains(watched, here)) {
        ways.emplace_back("here");
    }
    for (const Direction way : all_directions) {
        if (contains(watched, here + way)) {
            ways.push_back(fmt::format("a step {}", name_of(way)));
        }
    }
    return ways.empty() ? "" : " You would be seen " + listed(ways, "or") + ".";
}

} // namespace

void list_creatures(MapScreen& screen) {
    Sights sights;
    for (const view::SeenCreature& creature : screen.knowledge().creatures) {
        sights.emplace_back(creature.pos,
                            narration::summarise_cell(screen.queries(), creature.pos));
    }
    for (const view::Trace& trace : screen.knowledge().traces) {
        sights.emplace_back(trace.pos, fmt::format("something {}", name_of(trace.sense)));
    }
    for (const view::Marker& marker : screen.knowledge().markers) {
        sights.emplace_back(marker.pos,
                            narration::describe_marker(*screen.knowledge().content, marker));
    }
    show_sights(screen, {"Creatures"}, std::move(sights), "There is nobody in sight.");
}

void list_things(MapScreen& screen) {
    const view::Knowledge& knowledge = screen.knowledge();
    Sights sights;
    for (const Pos pos : knowledge.sight.area()) {
        if (!knowledge.sees(pos)) {
            continue;
        }
        for (const view::RememberedItem& item : knowledge.pile(pos)) {
            sights.emplace_back(pos, item.name);
        }
        const content::TerrainDef& terrain = *knowledge.terrain(pos);
        if ((terrain.is(TerrainTrait::feature) || terrain.is_harmful()) &&
            !terrain.is(TerrainTrait::stairs)) {
            sights.emplace_back(pos, terrain.look.name);
        }
    }
    show_sights(screen, {"Things"}, std::move(sights), "There is nothing of note in sight.");
}

void list_exits(MapScreen& screen) {
    const view::Knowledge& knowledge = screen.knowledge();
    Sights sights;
    for (const auto& [pos, to] : knowledge.memory->exits) {
        sights.emplace_back(pos, "the way to " + view::level_name(*knowledge.content, to));
    }
    for (const Pos pos : knowledge.sight.area()) {
        const content::TerrainDef* terrain = knowledge.terrain(pos);
        if (terrain != nullptr && !knowledge.memory->exits.contains(pos) &&
            terrain->traits.has_any({TerrainTrait::door, TerrainTrait::stairs})) {
            sights.emplace_back(pos, terrain->look.name);
        }
    }
    const auto edge = pilot::route_to_nearest(
        knowledge, [&](Pos pos) { return pilot::borders_unexplored(knowledge, pos); });
    if (edge && !edge->empty()) {
        sights.emplace_back(edge->front(), "unexplored ground");
    }
    Menu menu{"Doors and exits"};
    std::vector<std::string> open;
    for (const Direction way : all_directions) {
        if (pilot::can_step(knowledge, way)) {
            open.emplace_back(name_of(way));
        }
    }
    if (open.empty()) {
        menu.preamble = "You can step nowhere.";
    } else if (open.size() == all_directions.size()) {
        menu.preamble = "You can step any way.";
    } else {
        menu.preamble = "You can step " + listed(open, "or") + ".";
    }
    menu.preamble += steps_in_view(screen.queries());
    const std::string if_none = "You know of no door or exit. " + menu.preamble;
    show_sights(screen, std::move(menu), std::move(sights), if_none);
}

} // namespace andon::ui
