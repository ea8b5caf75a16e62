// Each stair goes where its least walking distance from those already placed is greatest.
#include "gen/steps/steps.hpp"

namespace andon::gen {

namespace {

/// The cells in the outer quarter of their own extent, on one side.
std::vector<Pos> towards(std::vector<Pos> cells, Direction side) {
    const auto progress = [&](Pos pos) { return pos.x * offset(side).x + pos.y * offset(side).y; };
    const auto [nearest, farthest] = std::ranges::minmax(cells, {}, progress);
    const int threshold = progress(farthest) - (progress(farthest) - progress(nearest)) / 4;
    std::erase_if(cells, [&](Pos pos) { return progress(pos) < threshold; });
    return cells;
}

std::vector<Pos> farthest_from_stairs(const Canvas& canvas, std::vector<Pos> cells) {
    std::vector<Pos> placed;
    for (const world::Stair& stair : canvas.draft.stairs) {
        placed.push_back(stair.pos);
    }
    const Grid<int> walk = distance_map(hero_walking(canvas.content, canvas.draft.terrain), placed);
    const int greatest = walk[std::ranges::max(cells, {}, [&](Pos pos) { return walk[pos]; })];
    std::erase_if(cells, [&](Pos pos) { return walk[pos] < greatest; });
    return cells;
}

void place_stair(const Canvas& canvas, world::Stair stair, std::optional<Direction> side,
                 TerrainRef terrain) {
    const auto areas = open_areas(canvas.content, canvas.draft.terrain);
    std::vector<Pos> cells = areas.empty() ? std::vector<Pos>{} : areas.front();
    std::erase_if(cells,
                  [&](Pos pos) { return !canvas.is_editable(pos) || !is_bare(canvas.at(pos)); });
    if (cells.empty()) {
        throw AttemptFailed{"there is no open ground for the stairs"};
    }
    cells = farthest_from_stairs(canvas, side ? towards(cells, *side) : cells);
    stair.pos = canvas.rng.pick(cells);
    canvas.paint_and_keep(stair.pos, terrain);
    canvas.draft.stairs.push_back(stair);
}

} // namespace

void run(const Canvas& canvas, const step::Stairs& stairs) {
    const content::PlaceDef& place = canvas.content[canvas.key.place];
    const content::Legend& legend = canvas.content.tuning.legend;
    const int depth = canvas.key.depth;
    const LevelKey above =
        depth > 1 ? LevelKey{canvas.key.place, depth - 1} : LevelKey{canvas.content.overworld};
    for (int number = 0; number < place.flights; ++number) {
        if (depth > 1 || number == 0) {
            place_stair(canvas, {{}, above, number}, stairs.up,
                        stairs.up_terrain ? stairs.up_terrain : legend.at('<').terrain);
        }
        if (depth < canvas.plan.depths(canvas.content, canvas.key.place)) {
            place_stair(canvas, {{}, {canvas.key.place, depth + 1}, number}, stairs.down,
                        stairs.down_terrain ? stairs.down_terrain : legend.at('>').terrain);
        }
    }
    if (place.through) {
        place_stair(canvas, {{}, above, 1}, stairs.down,
                    stairs.up_terrain ? stairs.up_terrain : legend.at('<').terrain);
    }
}

} // namespace andon::gen
