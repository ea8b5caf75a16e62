// Shows a prize through a window well before the way to it is found.
#include "gen/steps/steps.hpp"

namespace andon::gen {

void run(const Canvas& canvas, const step::Showcase& showcase) {
    if (canvas.draft.stairs.empty()) {
        throw AttemptFailed{"a showcase must come after the stairs"};
    }
    const Grid<int> walk = distance_map(hero_walking(canvas.content, canvas.draft.terrain),
                                        {&canvas.draft.stairs.front().pos, 1});
    std::optional<std::pair<Pos, Direction>> best;
    int best_score = 0;
    for (const world::Room& room : canvas.draft.rooms) {
        if (room.zone != showcase.zone) {
            continue;
        }
        for (const Pos inside : room.area) {
            for (const Direction out : straight_directions) {
                const int outside = walk.at(inside + offset(out) * 2, unreachable);
                const int detour = walk[inside] - outside;
                const bool fits = outside != unreachable && detour > 0 &&
                                  canvas.is_editable(inside) && is_bare(canvas.at(inside)) &&
                                  canvas.is_editable(inside + out) &&
                                  canvas.at(inside + out).has_corners();
                // Deep in the zone, but above all a long way round.
                if (const int score = walk[inside] + 3 * detour; fits && score > best_score) {
                    best = {inside, out};
                    best_score = score;
                }
            }
        }
    }
    if (!best) {
        throw AttemptFailed{"no wall suits a showcase"};
    }
    const auto [pos, out] = *best;
    canvas.paint_and_keep(pos + out, showcase.window);
    canvas.paint_and_keep(pos, canvas.ref_at(pos));
    canvas.draft.items.push_back({showcase.item, pos});
}

} // namespace andon::gen
