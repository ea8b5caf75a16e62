// Steps that cut rooms out of solid ground: rooms with corridors, and the crypt.
#include "base/search.hpp"
#include "gen/steps/steps.hpp"

namespace andon::gen {

namespace {

constexpr int tries_per_room = 20;

bool is_solid_ground(const Canvas& canvas, Rect part) {
    for (const Pos pos : part) {
        if (canvas.is_open(pos)) {
            return false;
        }
    }
    return canvas.is_vacant(part.grown(-1));
}

void cut_room(const Canvas& canvas, const step::Building& building, Rect room,
              const std::string& region) {
    canvas.paint(room, canvas.or_floor(building.floor));
    canvas.draft.rooms.push_back({room});
    canvas.draft.regions[region].push_back(room);
}

void hang_door(const Canvas& canvas, const step::Building& building, Pos pos) {
    const auto framed = [&](Direction way) {
        return canvas.at(pos + way).has_corners() && canvas.at(pos + opposite(way)).has_corners() &&
               is_bare(canvas.at(pos + turned(way, 2))) &&
               is_bare(canvas.at(pos + turned(way, -2)));
    };
    if (building.door && canvas.is_open(pos) &&
        (framed(Direction::north) || framed(Direction::east)) &&
        canvas.rng.percent(building.doors)) {
        canvas.paint(pos, building.door);
    }
}

void cut_corridor(const Canvas& canvas, Pos from, Pos to) {
    const Pos bend = canvas.rng.percent(50) ? Pos{from.x, to.y} : Pos{to.x, from.y};
    for (const Rect leg : {Rect::spanning(from, bend), Rect::spanning(bend, to)}) {
        for (const Pos pos : leg) {
            if (!canvas.is_open(pos)) {
                canvas.paint(pos, canvas.recipe.floor);
            }
        }
    }
}

void cut_chambers(const Canvas& canvas, const step::Crypt& crypt, Rect corridor, Direction side) {
    for (int x = corridor.x; x < corridor.right();) {
        const int width = crypt.width.roll(canvas.rng);
        const int height = crypt.height.roll(canvas.rng);
        const Pos doorway = Pos{x + width / 2, corridor.y} + side;
        const Rect chamber{x, side == Direction::north ? doorway.y - height : doorway.y + 1, width,
                           height};
        if (!corridor.contains(doorway + opposite(side)) ||
            !is_solid_ground(canvas, chamber.grown(1))) {
            ++x;
            continue;
        }
        if (canvas.rng.percent(crypt.chambers)) {
            cut_room(canvas, crypt, chamber, "chamber");
            canvas.paint(doorway, canvas.recipe.floor);
            hang_door(canvas, crypt, doorway);
        }
        x += width + 1;
    }
}

} // namespace

void run(const Canvas& canvas, const step::Rooms& rooms) {
    std::vector<Rect> cut;
    for (int tries = rooms.count * tries_per_room; tries > 0 && std::ssize(cut) < rooms.count;
         --tries) {
        const Pos corner = canvas.rng.inside(canvas.area);
        const int width = rooms.width.roll(canvas.rng);
        const Rect room{corner.x, corner.y, width, rooms.height.roll(canvas.rng)};
        const auto crowds = [&](Rect other) { return other.grown(3).overlaps(room); };
        if (canvas.is_vacant(room.grown(1)) && std::ranges::none_of(cut, crowds)) {
            cut_room(canvas, rooms, room, "room");
            cut.push_back(room);
        }
    }
    for (std::size_t index = 1; index < cut.size(); ++index) {
        const std::span earlier{cut.data(), index};
        const Pos centre = cut[index].centre();
        const Rect* nearest = find_least(
            earlier, [&](Rect other) { return squared_distance(other.centre(), centre); });
        cut_corridor(canvas, centre, nearest->centre());
    }
    for (const Rect room : cut) {
        for (const Pos pos : room.grown(1)) {
            if (!room.contains(pos)) {
                hang_door(canvas, rooms, pos);
            }
        }
    }
}

void run(const Canvas& canvas, const step::Crypt& crypt) {
    const Rect area = canvas.area.grown(-1);
    std::vector<Rect> corridors;
    for (int index = 0; index < crypt.corridors; ++index) {
        const int left = area.x + canvas.rng.below(area.width / 6);
        const int right = area.right() - canvas.rng.below(area.width / 6);
        const int y = area.y + area.height * (2 * index + 1) / (2 * crypt.corridors);
        corridors.push_back(Rect::spanning({left, y}, {right, y}));
        canvas.paint(corridors.back(), canvas.recipe.floor);
        canvas.draft.regions["corridor"].push_back(corridors.back());
    }
    // Two crossings, one in each half, so that no corridor is a trap with one way out.
    for (std::size_t index = 1; index < corridors.size(); ++index) {
        for (const int half : {0, 1}) {
            const int x =
                area.x + area.width * (1 + 2 * half) / 6 + canvas.rng.below(area.width / 3);
            canvas.paint(Rect::spanning({x, corridors[index - 1].y}, {x, corridors[index].y}),
                         canvas.recipe.floor);
        }
    }
    for (const Rect corridor : corridors) {
        cut_chambers(canvas, crypt, corridor, Direction::north);
        cut_chambers(canvas, crypt, corridor, Direction::south);
    }
}

} // namespace andon::gen
