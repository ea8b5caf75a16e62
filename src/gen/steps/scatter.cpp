// Steps that put single things down: boulders, pits, furniture and lamps.
#include "gen/steps/steps.hpp"

namespace andon::gen {

namespace {

constexpr int region_radius = 2;

bool suits(const Canvas& canvas, const step::Scatter& scatter, Pos pos) {
    if (!canvas.is_editable(pos) ||
        (scatter.on ? canvas.ref_at(pos) != scatter.on : !is_bare(canvas.at(pos)))) {
        return false;
    }
    const auto is_wall = [&](Direction way) { return canvas.at(pos + way).has_corners(); };
    const bool placed_well =
        scatter.by_wall ? std::ranges::any_of(straight_directions, is_wall)
                        : scatter.region.empty() || std::ranges::none_of(all_directions, is_wall);
    return placed_well && (canvas.content[scatter.terrain].is_safe_to_walk() ||
                           !canvas.is_open(pos) || canvas.can_be_blocked(pos));
}

void scatter_apart_from(const Canvas& canvas, const step::Scatter& scatter,
                        std::vector<Pos> others) {
    std::vector<Pos> cells;
    for (const Pos pos : canvas.area) {
        if (canvas.is_open(pos) || canvas.ref_at(pos) == scatter.on) {
            cells.push_back(pos);
        }
    }
    for (int left = scatter.count.roll(canvas.rng); left > 0 && !cells.empty(); cells.pop_back()) {
        std::swap(cells[canvas.rng.below(static_cast<int>(cells.size()))], cells.back());
        const Pos pos = cells.back();
        const auto crowds = [&](Pos other) { return steps_between(other, pos) < scatter.spacing; };
        if (std::ranges::any_of(others, crowds) || !suits(canvas, scatter, pos)) {
            continue;
        }
        canvas.paint(pos, scatter.terrain);
        others.push_back(pos);
        if (!scatter.region.empty()) {
            canvas.draft.regions[scatter.region].push_back(Rect::around(pos, region_radius));
        }
        --left;
    }
}

} // namespace

void run(const Canvas& canvas, const step::Scatter& scatter) {
    scatter_apart_from(canvas, scatter, {});
}

void run(const Canvas& canvas, const step::Lights& lights) {
    std::vector<Pos> shining;
    for (const Pos pos : canvas.draft.area()) {
        if (canvas.at(pos).light) {
            shining.push_back(pos);
        }
    }
    scatter_apart_from(canvas, lights, shining);
}

} // namespace andon::gen
