// Steps that decide each cell by itself or by its neighbours.
#include "base/hash.hpp"
#include "gen/steps/steps.hpp"

namespace andon::gen {

namespace {

/// Applies a rule to every cell at once, `times` over. It is told how many of the cell's
/// neighbours are of the counted terrain.
template <class Rule>
void iterate(const Canvas& canvas, TerrainRef counted, int times, Rule rule) {
    for (int pass = 0; pass < times; ++pass) {
        const Grid<TerrainRef> before = canvas.draft.terrain;
        for (const Pos pos : canvas.area) {
            const auto alike = std::ranges::count_if(direction_offsets, [&](Pos neighbour) {
                return before[before.area().nearest_to(pos + neighbour)] == counted;
            });
            canvas.paint(pos, rule(before[pos], static_cast<int>(alike)));
        }
    }
}

int depth_inside(Rect area, Pos pos) {
    return std::min({pos.x - area.x, area.right() - pos.x, pos.y - area.y, area.bottom() - pos.y});
}

} // namespace

void run(const Canvas& canvas, const step::Fill& fill) {
    const Rect given = fill.rect.empty()
                           ? canvas.area
                           : Rect{canvas.area.x + fill.rect[0], canvas.area.y + fill.rect[1],
                                  fill.rect[2], fill.rect[3]};
    const Rect part = given.grown(-fill.inset);
    for (const Pos pos : part.clipped(canvas.area)) {
        if (fill.outline > 0 && depth_inside(part, pos) >= fill.outline) {
            continue;
        }
        if (fill.keep) {
            canvas.paint_and_keep(pos, fill.terrain);
        } else {
            canvas.paint(pos, fill.terrain);
        }
    }
    if (!fill.region.empty()) {
        canvas.draft.regions[fill.region].push_back(part);
    }
}

void run(const Canvas& canvas, const step::Noise& noise) {
    // By the terrain's key and not its index, which would shift as content is added.
    const std::uint64_t seed = mix(canvas.level_seed, hash_text(canvas.content.key(noise.terrain)));
    for (const Pos pos : canvas.area) {
        const int roll =
            noise.scale > 1 ? value_noise(seed, pos, noise.scale) : canvas.rng.below(100);
        const int strength = std::min(depth_inside(canvas.area, pos) + 1, noise.fade + 1);
        if (roll * (noise.fade + 1) < noise.percent * strength &&
            (!noise.on || canvas.ref_at(pos) == noise.on)) {
            canvas.paint(pos, noise.terrain);
        }
    }
}

void run(const Canvas& canvas, const step::Erode& erode) {
    const TerrainRef eroded = canvas.or_wall(erode.terrain);
    iterate(canvas, eroded, erode.times, [&](TerrainRef here, int alike) {
        return here == eroded && alike < erode.fewer_than ? canvas.or_floor(erode.into) : here;
    });
}

void run(const Canvas& canvas, const step::Dilate& dilate) {
    const TerrainRef spreading = canvas.or_wall(dilate.terrain);
    iterate(canvas, spreading, dilate.times, [&](TerrainRef here, int alike) {
        return alike >= dilate.at_least ? spreading : here;
    });
}

void run(const Canvas& canvas, const step::Vary& vary) {
    for (const Pos pos : canvas.area) {
        if (canvas.ref_at(pos) == canvas.or_floor(vary.on) && canvas.rng.percent(vary.percent)) {
            canvas.paint(pos, canvas.rng.pick(vary.with));
        }
    }
}

} // namespace andon::gen
