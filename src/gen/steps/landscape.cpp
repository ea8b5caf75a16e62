// Steps for open country: trees, pools, streams, roads and fields.
#include "base/hash.hpp"
#include "gen/steps/steps.hpp"

namespace andon::gen {

namespace {

constexpr int meander_scale = 5;
constexpr int border_stretch = 5;

/// Two chunks cannot see each other's trees, so only one may plant up to their border. Which one
/// changes every few cells, or the gap would show as a straight lane.
bool has_right_of_way(const Canvas& canvas, Pos inside, Pos beyond) {
    const auto rank = [&](Pos pos) {
        return mix(canvas.level_seed, Pos{pos.x / border_stretch, pos.y / border_stretch});
    };
    return rank(inside) > rank(beyond);
}

bool has_room_for_tree(const Canvas& canvas, Rect crown) {
    const auto fits = [&](Pos pos) {
        if (crown.contains(pos)) {
            return canvas.is_editable(pos) && is_bare(canvas.at(pos));
        }
        if (canvas.draft.area().contains(pos)) {
            return canvas.is_open(pos);
        }
        return std::ranges::all_of(direction_offsets, [&](Pos way) {
            return !crown.contains(pos + way) || has_right_of_way(canvas, pos + way, pos);
        });
    };
    for (const Pos pos : crown.grown(1)) {
        if (!fits(pos)) {
            return false;
        }
    }
    return true;
}

void plant(const Canvas& canvas, Rect crown, TerrainRef tree) {
    for (const Pos pos : crown) {
        const bool corner = (pos.x == crown.x || pos.x == crown.right()) &&
                            (pos.y == crown.y || pos.y == crown.bottom());
        if (!corner || crown.width < 3) {
            canvas.paint(pos, tree);
        }
    }
}

void lay_pool(const Canvas& canvas, const step::Water& water, Pos pos) {
    canvas.paint(pos, water.terrain);
    for (const Direction way : all_directions) {
        if (water.shore && canvas.ref_at(pos + way) != water.terrain) {
            canvas.paint(pos + way, water.shore);
        }
    }
}

void lay_water(const Canvas& canvas, const step::Stream& stream, Pos pos) {
    if (canvas.area.contains(pos) && canvas.at(pos).is(TerrainTrait::road)) {
        canvas.draft.terrain[pos] = stream.bridge;
    }
    canvas.paint_and_keep(pos, stream.terrain);
    for (const Direction way : straight_directions) {
        canvas.paint(pos + way, stream.bank);
    }
}

void lay_road(const Canvas& canvas, const step::Road& road, Pos pos) {
    // Two cells wide, whichever way it runs.
    const Rect paving{pos.x - 1, pos.y - 1, 2, 2};
    if (road.lining) {
        canvas.paint(paving.grown(2), road.lining);
    }
    for (const Pos cell : paving) {
        canvas.paint_and_keep(cell, road.terrain);
    }
}

} // namespace

void run(const Canvas& canvas, const step::Trees& trees) {
    std::vector<Pos> clearings;
    for (int count = 0; count < trees.clearings; ++count) {
        clearings.push_back(canvas.rng.inside(canvas.area));
        canvas.draft.regions["clearing"].push_back(
            Rect::around(clearings.back(), trees.clearing_radius));
    }
    for (int tries = canvas.area.cells() * trees.percent / 100; tries > 0; --tries) {
        const Pos corner = canvas.rng.inside(canvas.area);
        const int size = canvas.rng.pick(trees.sizes);
        const Rect crown{corner.x, corner.y, size, size};
        const bool in_clearing = std::ranges::any_of(clearings, [&](Pos centre) {
            return within(centre, crown.nearest_to(centre), trees.clearing_radius);
        });
        if (!in_clearing && has_room_for_tree(canvas, crown)) {
            plant(canvas, crown, trees.terrain);
        }
    }
}

void run(const Canvas& canvas, const step::Water& water) {
    for (int pools = water.pools.roll(canvas.rng); pools > 0; --pools) {
        const int radius = water.radius.roll(canvas.rng);
        const Rect inland = canvas.area.grown(-radius);
        const Pos centre = inland.empty() ? canvas.area.centre() : canvas.rng.inside(inland);
        const std::uint64_t shape = canvas.rng.next();
        for (const Pos pos : Rect::around(centre, 2 * radius + 1).clipped(canvas.area)) {
            // A cell is taller than it is wide, so a round pool is wider than it is tall.
            const Pos stretched{(pos.x - centre.x) * 2 / 3, pos.y - centre.y};
            const int edge = radius * (50 + value_noise(shape, pos, 3)) / 100;
            if (within({}, stretched, edge)) {
                lay_pool(canvas, water, pos);
            }
        }
    }
}

void run(const Canvas& canvas, const step::Stream& stream) {
    const Rect area = canvas.area;
    const int breadth = std::min(area.width, area.height);
    const int half_width = breadth / 5;
    const int sway = breadth / 2 - half_width;
    for (const Pos pos : area) {
        const bool upright = area.height > area.width;
        const Pos midstream = upright ? Pos{area.centre().x, pos.y} : Pos{pos.x, area.centre().y};
        const int drift =
            value_noise(canvas.level_seed, midstream, meander_scale) * (2 * sway + 1) / 100 - sway;
        const int off_centre = (upright ? pos.x - midstream.x : pos.y - midstream.y) - drift;
        // A square is a bend, where a pool joins whichever reaches meet there.
        const bool wet = area.width == area.height ? within(area.centre(), pos, breadth / 2)
                                                   : magnitude(off_centre) <= half_width;
        if (wet) {
            lay_water(canvas, stream, pos);
        }
    }
}

void run(const Canvas& canvas, const step::Road& road) {
    for (const Direction side : straight_directions) {
        if (!canvas.sides.has(side)) {
            continue;
        }
        // It bows to one side and back, so as to meet its neighbour in the middle of the edge.
        const Pos aside = offset(side).x == 0 ? Pos{1, 0} : Pos{0, 1};
        const int bow = canvas.rng.between(-2, 2);
        const int length = (offset(side).x == 0 ? canvas.area.height : canvas.area.width) / 2;
        for (int along = 0; along <= length; ++along) {
            const int room = std::min(along, length - along) / 2;
            const int shift = std::clamp(bow, -room, room);
            lay_road(canvas, road, canvas.area.centre() + offset(side) * along + aside * shift);
        }
    }
}

void run(const Canvas& canvas, const step::Plots& plots) {
    for (int y = canvas.area.y + 1; y < canvas.area.bottom(); y += plots.height + 1) {
        for (int x = canvas.area.x + 1; x < canvas.area.right(); x += plots.width + 1) {
            canvas.paint(Rect{x, y, plots.width, plots.height}, plots.terrain);
        }
    }
}

} // namespace andon::gen
