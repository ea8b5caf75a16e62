// Lays a level out round its lamps: a way that is lit and patrolled, and one where the dead lie.
#include "gen/lamplight.hpp"
#include "gen/steps/steps.hpp"

namespace andon::gen {

namespace {

/// How far the lit way keeps from the dark one, where the level has room.
constexpr int apart = 4;

bool is_plain_wall(const Canvas& canvas, Pos pos) {
    const content::TerrainDef& terrain = canvas.at(pos);
    return canvas.is_editable(pos) && terrain.is(TerrainTrait::solid) &&
           terrain.is(TerrainTrait::opaque) && !terrain.use;
}

/// A passage too narrow to stand a lamp in is widened, so that the light can spread along it.
std::optional<Pos> cut_alcove(const Canvas& canvas, TerrainRef lamp, TerrainRef floor, Pos near,
                              const auto& will_do) {
    for (const Direction way : straight_directions) {
        const Pos pos = near + way;
        const std::array sides{turned(way, 2), turned(way, -2)};
        const auto can_widen = [&](Direction side) {
            return is_plain_wall(canvas, pos + side) && canvas.is_open(near + side);
        };
        if (!is_plain_wall(canvas, pos) || !std::ranges::all_of(sides, can_widen)) {
            continue;
        }
        const std::array before{canvas.ref_at(pos + sides[0]), canvas.ref_at(pos + sides[1])};
        canvas.paint(pos + sides[0], floor);
        canvas.paint(pos + sides[1], floor);
        if (will_do(pos)) {
            canvas.paint(pos, lamp);
            return pos;
        }
        canvas.paint(pos + sides[0], before[0]);
        canvas.paint(pos + sides[1], before[1]);
    }
    return std::nullopt;
}

/// Stands it near a cell of a way, where it blocks nothing and passes the test.
std::optional<Pos> stand_lamp(const Canvas& canvas, TerrainRef lamp, Pos near,
                              const Grid<Mark>& ways, const auto& will_do) {
    for (const Direction way : all_directions) {
        const Pos pos = near + way;
        const auto is_door = [&](Direction side) {
            return canvas.at(pos + side).is(TerrainTrait::door);
        };
        const auto has_it = [&](const auto& spawn) { return spawn.pos == pos; };
        if (canvas.is_editable(pos) && ways[pos] == unmarked && is_bare(canvas.at(pos)) &&
            canvas.can_be_blocked(pos) && std::ranges::none_of(straight_directions, is_door) &&
            std::ranges::none_of(canvas.draft.creatures, has_it) &&
            std::ranges::none_of(canvas.draft.items, has_it) && will_do(pos)) {
            canvas.paint(pos, lamp);
            return pos;
        }
    }
    return std::nullopt;
}

/// Keeps away from the cells given, and cuts through walls sooner than go far among them.
Path dig_way(const Canvas& canvas, TerrainRef floor, const Grid<Mark>& shunned) {
    constexpr int digging_toll = 3;
    constexpr int shunned_toll = 8;
    const auto footing = [&](Pos pos) {
        const int toll = shunned[pos] == marked ? shunned_toll : 0;
        if (canvas.is_open(pos)) {
            return Footing::open(toll);
        }
        return is_plain_wall(canvas, pos) ? Footing::open(toll + digging_toll) : Footing::wall();
    };
    const Draft& draft = canvas.draft;
    const Path way =
        find_path({.window = draft.area(), .footing = footing, .diagonals = Diagonals::none},
                  draft.stairs.front().pos, far_end(canvas.content, draft))
            .value_or(Path{});
    for (const Pos pos : way) {
        if (!canvas.is_open(pos)) {
            canvas.paint(pos, floor);
        }
    }
    return way;
}

Grid<Mark> marks_round(Rect area, const Path& way, int radius) {
    Grid<Mark> marks{area};
    for (const Pos pos : way) {
        marks.fill(Rect::around(pos, radius), marked);
    }
    return marks;
}

/// Puts out the lamps that shine on more than a few cells of it.
void darken(const Canvas& canvas, const Grid<Mark>& way) {
    constexpr int most_cells = 2;
    for (const Pos pos : canvas.area) {
        const content::TerrainDef& lamp = canvas.at(pos);
        if (lamp.is(TerrainTrait::lamp) && lamp.light &&
            std::ranges::count_if(lit_by(canvas.content, canvas.draft, *lamp.light, pos),
                                  [&](Pos cell) { return way[cell] == marked; }) > most_cells) {
            canvas.paint(pos, lamp.use->becomes);
        }
    }
}

} // namespace

void run(const Canvas& canvas, const step::Ways& ways) {
    const Content& content = canvas.content;
    const Draft& draft = canvas.draft;
    if (draft.stairs.empty() || !content[ways.lit].light) {
        throw AttemptFailed{"ways must come after the stairs, and name a lamp that gives light"};
    }
    Grid<Mark> lit = lit_ground(content, draft);
    const Path dark_way = way_across(content, draft, [&](Pos pos) { return lit[pos] == marked; });
    const Grid<Mark> near_dark = marks_round(draft.area(), dark_way, apart);
    const Path lit_way =
        ways.dig ? dig_way(canvas, ways.dig, near_dark)
                 : way_across(content, draft, [&](Pos pos) { return near_dark[pos] == marked; });
    const Grid<Mark> on_dark = marks_round(draft.area(), dark_way, 0);
    Grid<Mark> on_either = on_dark;
    for (const Pos pos : lit_way) {
        on_either[pos] = marked;
    }
    darken(canvas, on_dark);
    lit = lit_ground(content, draft);

    const auto place = [&](TerrainRef lamp, Pos near, const auto& will_do) {
        const std::optional<Pos> stood = stand_lamp(canvas, lamp, near, on_either, will_do);
        return stood || !ways.dig ? stood : cut_alcove(canvas, lamp, ways.dig, near, will_do);
    };
    const auto light_from = [&](Pos pos) {
        return lit_by(content, draft, *content[ways.lit].light, pos);
    };
    const auto spares_the_dark = [&](Pos pos) {
        return std::ranges::none_of(light_from(pos),
                                    [&](Pos cell) { return on_dark[cell] == marked; });
    };
    for (const Pos pos : lit_way) {
        const auto lamp =
            lit[pos] == unmarked ? place(ways.lit, pos, spares_the_dark) : std::nullopt;
        for (const Pos cell : lamp ? light_from(*lamp) : std::vector<Pos>{}) {
            lit[cell] = marked;
        }
    }
    int since_last = 0;
    for (const Pos pos : dark_way) {
        if (++since_last >= ways.spacing &&
            place(ways.dark, pos, [](Pos /*any*/) { return true; })) {
            since_last = 0;
        }
    }
}

} // namespace andon::gen
