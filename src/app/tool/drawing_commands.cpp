// Commands that answer questions about one drawn map.
#include "app/tool/tool.hpp"
#include "base/sight.hpp"
#include "content/load/load.hpp"
#include "gen/stamp.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace andon::app::tool {

namespace {

constexpr int highest_step_cost = 2000;

struct DrawnTerrain {
    content::SharedContent content;
    Grid<content::TerrainRef> terrain;
    Pos from;

    explicit DrawnTerrain(const Call& call) : content(call.load_content()) {
        call.arguments.required("from");
        from = call.arguments.pair("from").value_or(Pos{});
        terrain = gen::draft_of_drawing(
                      *content, content::load_drawn_map(*content, call.arguments.operand(0)), 0)
                      .terrain;
        if (!terrain.contains(from)) {
            throw WrongUsage(fmt::format("--from {},{} is outside the map, which is {} by {}.",
                                         from.x, from.y, terrain.area().width,
                                         terrain.area().height));
        }
    }

    const content::TerrainDef& operator[](Pos pos) const { return (*content)[terrain[pos]]; }
};

} // namespace

Report sight(const Call& call) {
    constexpr int boundless = 2 * content::longest_drawing_side;
    const auto radius = std::min<std::uint64_t>(
        call.arguments.number("radius", 0, std::numeric_limits<int>::max()).value_or(boundless),
        boundless);
    const DrawnTerrain map{call};
    Grid<Mark> seen{map.terrain.area()};
    cast_sight(
        map.from, static_cast<int>(radius),
        [&](Pos pos) { return !seen.contains(pos) || map[pos].is(content::TerrainTrait::opaque); },
        [&](Pos pos) { seen.fill(Rect::around(pos, 0), marked); });
    const auto picture = rows_of(seen.area(), [&](Pos pos) {
        if (pos == map.from) {
            return '@';
        }
        return seen[pos] == marked ? map[pos].look.glyph : ' ';
    });
    const auto bits =
        rows_of(seen.area(), [&](Pos pos) { return seen[pos] == marked ? '1' : '0'; });
    return {joined(picture, "\n") + "\n", Json::object({{"visible", bits}})};
}

Report route(const Call& call) {
    const Pos costs = call.arguments.pair("costs").value_or(Pos{1, 1});
    if (std::min(costs.x, costs.y) < 1 || std::max(costs.x, costs.y) > highest_step_cost) {
        throw WrongUsage(fmt::format("--costs must be from 1 to {}.", highest_step_cost));
    }
    const DrawnTerrain map{call};
    const auto footing = [&](Pos pos) {
        return Footing{.passable = map[pos].is_walkable(), .has_corners = map[pos].has_corners()};
    };
    const bool cuts_corners = call.arguments.has("cut-corners");
    const PathRules rules{.window = map.terrain.area(),
                          .footing = footing,
                          .straight_cost = costs.x,
                          .diagonal_cost = costs.y,
                          .diagonals =
                              cuts_corners ? Diagonals::cut_corners : Diagonals::round_corners};
    const Grid<int> distances = distance_map(rules, {&map.from, 1});
    std::vector<std::vector<int>> rows(rules.window.height);
    int greatest = 0;
    for (const Pos pos : rules.window) {
        rows[pos.y].push_back(distances[pos]);
        greatest = std::max(greatest, distances[pos]);
    }
    std::string text;
    const std::size_t width = std::to_string(greatest).size();
    for (const Pos pos : rules.window) {
        std::string cell{map[pos].look.glyph};
        if (distances[pos] != unreachable) {
            cell = std::to_string(distances[pos]);
        } else if (map[pos].is_walkable()) {
            cell = "-";
        }
        text += fmt::format("{:>{}}{}", cell, width, pos.x == rules.window.right() ? '\n' : ' ');
    }
    return {text, Json::object({{"distance", rows}})};
}

} // namespace andon::app::tool
