// Commands that answer questions about one drawn map.
#include "app/tool/tool.hpp"
#include "base/sight.hpp"
#include "content/load.hpp"
#include "gen/stamp.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace andon::app::tool {

namespace {

constexpr int dearest_step = 2000;

struct Sheet {
    content::SharedContent content;
    Grid<content::TerrainRef> terrain;
    Pos from;

    explicit Sheet(const Call& call) : content(call.load_content()) {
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
    const Sheet sheet{call};
    Grid<Mark> seen{sheet.terrain.area()};
    cast_sight(
        sheet.from, static_cast<int>(radius),
        [&](Pos pos) {
            return !seen.contains(pos) || sheet[pos].is(content::TerrainTrait::opaque);
        },
        [&](Pos pos) { seen.fill(Rect::around(pos, 0), marked); });
    const auto picture = rows_of(seen.area(), [&](Pos pos) {
        return pos == sheet.from ? '@' : seen[pos] == marked ? sheet[pos].look.glyph : ' ';
    });
    const auto bits =
        rows_of(seen.area(), [&](Pos pos) { return seen[pos] == marked ? '1' : '0'; });
    return {joined(picture, "\n") + "\n", Json::object({{"visible", bits}})};
}

Report route(const Call& call) {
    const Pos costs = call.arguments.pair("costs").value_or(Pos{1, 1});
    if (std::min(costs.x, costs.y) < 1 || std::max(costs.x, costs.y) > dearest_step) {
        throw WrongUsage(fmt::format("--costs must be from 1 to {}.", dearest_step));
    }
    const Sheet sheet{call};
    const PathRules rules{sheet.terrain.area(),
                          [&](Pos pos) {
                              return Footing{sheet[pos].is_walkable(), sheet[pos].has_corners()};
                          },
                          costs.x, costs.y,
                          call.arguments.has("cut-corners") ? Diagonals::cut_corners
                                                            : Diagonals::round_corners};
    const Grid<int> distances = distance_map(rules, {&sheet.from, 1});
    std::vector<std::vector<int>> rows(rules.window.height);
    int greatest = 0;
    for (const Pos pos : rules.window) {
        rows[pos.y].push_back(distances[pos]);
        greatest = std::max(greatest, distances[pos]);
    }
    std::string text;
    const std::size_t width = std::to_string(greatest).size();
    for (const Pos pos : rules.window) {
        const std::string cell = distances[pos] != unreachable ? std::to_string(distances[pos])
                                 : sheet[pos].is_walkable()    ? "-"
                                                               : std::string{sheet[pos].look.glyph};
        text += fmt::format("{:>{}}{}", cell, width, pos.x == rules.window.right() ? '\n' : ' ');
    }
    return {text, Json::object({{"distance", rows}})};
}

} // namespace andon::app::tool
