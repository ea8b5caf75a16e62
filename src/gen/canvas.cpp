#include "gen/canvas.hpp"

namespace andon::gen {

bool Canvas::is_vacant(Rect part) const {
    for (const Pos pos : part) {
        if (!is_editable(pos)) {
            return false;
        }
    }
    return std::ranges::none_of(draft.rooms,
                                [&](const world::Room& room) { return room.area.overlaps(part); });
}

bool Canvas::can_be_blocked(Pos pos) const {
    // Each open side must be joined to the next round the corner between them.
    int sides_open = 0;
    int corners_joined = 0;
    for (const Direction side : straight_directions) {
        if (at(pos + side).is(TerrainTrait::door)) {
            return false;
        }
        if (is_open(pos + side)) {
            ++sides_open;
            if (is_open(pos + turned(side, 1)) && is_open(pos + turned(side, 2))) {
                ++corners_joined;
            }
        }
    }
    return sides_open - corners_joined <= 1;
}

void Canvas::paint(Pos pos, TerrainRef terrain) const {
    if (is_editable(pos)) {
        draft.terrain[pos] = terrain;
    }
}

void Canvas::paint(Rect part, TerrainRef terrain) const {
    for (const Pos pos : part.clipped(area)) {
        paint(pos, terrain);
    }
}

void Canvas::paint_and_keep(Pos pos, TerrainRef terrain) const {
    if (is_editable(pos)) {
        draft.terrain[pos] = terrain;
        draft.kept[pos] = marked;
    }
}

void Canvas::add_card_spots(std::span<const content::CardCall> calls, Rect part) const {
    for (const content::CardCall& call : calls) {
        if (rng.percent(call.chance)) {
            draft.spots.push_back({call.card, part, call.chance == 100});
        }
    }
}

} // namespace andon::gen
