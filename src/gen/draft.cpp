#include "gen/draft.hpp"

namespace andon::gen {

PathRules hero_walking(const Content& content, const Grid<TerrainRef>& terrain) {
    return {terrain.area(), [&](Pos pos) {
                const content::TerrainDef& here = content[terrain[pos]];
                return Footing{here.is_safe_to_walk(), here.has_corners()};
            }};
}

PathRules safe_walking(const Content& content, const Grid<TerrainRef>& terrain) {
    PathRules rules = hero_walking(content, terrain);
    rules.diagonals = Diagonals::none;
    return rules;
}

std::vector<std::vector<Pos>> open_areas(const Content& content, const Grid<TerrainRef>& terrain) {
    std::vector<std::vector<Pos>> areas;
    Grid<Mark> taken{terrain.area()};
    const auto take = [&](Pos pos) {
        const bool fresh =
            taken.at(pos, marked) == unmarked && content[terrain[pos]].is_safe_to_walk();
        if (fresh) {
            taken[pos] = marked;
        }
        return fresh;
    };
    for (const Pos seed : terrain.area()) {
        if (!take(seed)) {
            continue;
        }
        std::vector<Pos>& cells = areas.emplace_back(1, seed);
        for (std::size_t next = 0; next < cells.size(); ++next) {
            for (const Direction way : straight_directions) {
                if (take(cells[next] + way)) {
                    cells.push_back(cells[next] + way);
                }
            }
        }
    }
    std::ranges::stable_sort(areas,
                             [](const auto& a, const auto& b) { return a.size() > b.size(); });
    return areas;
}

bool is_bare(const content::TerrainDef& terrain) {
    return !terrain.is_harmful() &&
           !terrain.traits.has_any({TerrainTrait::solid, TerrainTrait::opaque, TerrainTrait::door,
                                    TerrainTrait::stairs, TerrainTrait::feature});
}

} // namespace andon::gen
