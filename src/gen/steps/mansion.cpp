// The mansion: verandas divide the ground into blocks, and each block is a courtyard or a wing.
#include "base/partition.hpp"
#include "gen/steps/steps.hpp"

namespace andon::gen {

namespace {

using content::Zone;

constexpr int veranda_width = 2;
constexpr int column_width = 18;
constexpr int shortest_divided_column = 18;
constexpr int extra_door_chance = 22;
constexpr int window_chance = 45;

enum class PartKind { room, veranda, garden };

struct Part {
    Rect area;
    PartKind kind = PartKind::room;
    Zone zone = Zone::open;
};

/// The wall between two parts.
struct SharedWall {
    int one = 0;
    int other = 0;
    Rect wall;
};

class MansionBuilder {
public:
    MansionBuilder(const Canvas& canvas, const step::Mansion& plan)
        : canvas_(canvas), plan_(plan) {}

    void build() {
        std::vector<Part> blocks = lay_verandas();
        canvas_.rng.shuffle(blocks);
        for (int index = 0; index < std::ssize(blocks); ++index) {
            if (index < plan_.courtyards) {
                parts_.push_back({blocks[index].area, PartKind::garden, blocks[index].zone});
            } else {
                divide_wing(blocks[index].area, blocks[index].zone);
            }
        }
        first_room_ = static_cast<int>(canvas_.draft.rooms.size());
        for (const Part& part : parts_) {
            lay_floor(part);
        }
        join_parts();
    }

private:
    std::vector<Part> lay_verandas() {
        std::vector<Part> blocks;
        Rect rest = canvas_.area.clipped(canvas_.draft.area().grown(-1));
        const int columns = std::max(2, rest.width / column_width);
        const int first_private =
            std::clamp((columns * (100 - plan_.private_share) + 50) / 100, 1, columns - 1);
        for (int column = 0; column < columns; ++column) {
            const Zone zone = column < first_private ? Zone::open : Zone::household;
            const int left = columns - column;
            if (left == 1) {
                divide_column(rest, zone, blocks);
                break;
            }
            const int even = (rest.width - (left - 1) * (veranda_width + 2)) / left;
            const int width = even + canvas_.rng.between(-even / 5, even / 5);
            divide_column(rest.strip(Direction::west, width), zone, blocks);
            rest = rest.without_strip(Direction::west, width + 1);
            parts_.push_back({rest.strip(Direction::west, veranda_width), PartKind::veranda, zone});
            rest = rest.without_strip(Direction::west, veranda_width + 1);
        }
        return blocks;
    }

    void divide_column(Rect column, Zone zone, std::vector<Part>& blocks) {
        if (column.height >= shortest_divided_column) {
            const int spare = column.height - veranda_width - 2;
            const int height = canvas_.rng.between(spare / 3, spare * 2 / 3);
            blocks.push_back({column.strip(Direction::north, height), PartKind::room, zone});
            column = column.without_strip(Direction::north, height + 1);
            parts_.push_back(
                {column.strip(Direction::north, veranda_width), PartKind::veranda, zone});
            column = column.without_strip(Direction::north, veranda_width + 1);
        }
        blocks.push_back({column, PartKind::room, zone});
    }

    void divide_wing(Rect wing, Zone zone) {
        const int length = std::max(wing.width, wing.height);
        const int least = plan_.room_side.least;
        if (length <= plan_.room_side.most || length <= 2 * least) {
            parts_.push_back({wing, PartKind::room, zone});
            return;
        }
        const Direction side = wing.width >= wing.height ? Direction::west : Direction::north;
        const int cut = canvas_.rng.between(least, length - least - 1);
        divide_wing(wing.strip(side, cut), zone);
        divide_wing(wing.without_strip(side, cut + 1), zone);
    }

    void lay_floor(const Part& part) {
        const std::array floors{plan_.room, plan_.veranda, plan_.garden};
        const std::array regions{"room", "veranda", "garden"};
        const auto kind = static_cast<std::size_t>(part.kind);
        canvas_.paint(part.area, floors[kind]);
        canvas_.draft.rooms.push_back({part.area, part.zone});
        canvas_.draft.regions[regions[kind]].push_back(part.area);
        canvas_.draft.regions[std::string{name_of(part.zone)}].push_back(part.area);
    }

    std::vector<SharedWall> shared_walls() const {
        std::vector<SharedWall> walls;
        for (int one = 0; one < std::ssize(parts_); ++one) {
            for (int other = 0; other < std::ssize(parts_); ++other) {
                for (const Direction side : {Direction::east, Direction::south}) {
                    const Rect wall = beside(parts_[one].area, side)
                                          .clipped(beside(parts_[other].area, opposite(side)));
                    if (!wall.empty()) {
                        walls.push_back({one, other, wall});
                    }
                }
            }
        }
        return walls;
    }

    static Rect beside(Rect area, Direction side) {
        const Rect edge = area.strip(side, 1);
        return {edge.x + offset(side).x, edge.y + offset(side).y, edge.width, edge.height};
    }

    int count_of(const SharedWall& shared, PartKind kind) const {
        return (parts_[shared.one].kind == kind ? 1 : 0) +
               (parts_[shared.other].kind == kind ? 1 : 0);
    }
    bool crosses_zones(const SharedWall& shared) const {
        return parts_[shared.one].zone != parts_[shared.other].zone;
    }

    void join_parts() {
        std::vector<SharedWall> walls = shared_walls();
        canvas_.rng.shuffle(walls);
        // Each zone is joined up within itself first, so that few doors lead between them.
        std::stable_partition(walls.begin(), walls.end(),
                              [&](const SharedWall& each) { return !crosses_zones(each); });
        Partition joined{parts_.size()};
        for (const SharedWall& shared : walls) {
            const bool needed = joined.join(shared.one, shared.other);
            const bool outdoors = count_of(shared, PartKind::room) == 0;
            build_wall(shared);
            if (needed || outdoors || canvas_.rng.percent(extra_door_chance)) {
                open_doorway(shared);
            } else if (count_of(shared, PartKind::room) == 1 &&
                       canvas_.rng.percent(window_chance)) {
                canvas_.paint(shared.wall.centre(), plan_.window);
            }
        }
    }

    void build_wall(const SharedWall& shared) {
        if (crosses_zones(shared)) {
            return;
        }
        if (count_of(shared, PartKind::room) == 2) {
            canvas_.paint(shared.wall, plan_.screen);
        } else if (count_of(shared, PartKind::veranda) == 2) {
            canvas_.paint(shared.wall, plan_.veranda);
        } else if (count_of(shared, PartKind::room) == 0) {
            canvas_.paint(shared.wall, plan_.railing);
        }
    }

    void open_doorway(const SharedWall& shared) {
        const Pos pos = canvas_.rng.inside(shared.wall);
        const bool has_door = count_of(shared, PartKind::room) > 0 || crosses_zones(shared);
        canvas_.paint_and_keep(pos, has_door ? plan_.door : plan_.veranda);
        canvas_.draft.rooms[first_room_ + shared.one].doorways.push_back(
            {first_room_ + shared.other, pos});
        canvas_.draft.rooms[first_room_ + shared.other].doorways.push_back(
            {first_room_ + shared.one, pos});
    }

    const Canvas& canvas_;
    const step::Mansion& plan_;
    std::vector<Part> parts_;
    int first_room_ = 0;
};

} // namespace

void run(const Canvas& canvas, const step::Mansion& mansion) {
    if (canvas.area.width < column_width || canvas.area.height < 2 * veranda_width + 2) {
        throw AttemptFailed{"the area is too small for a mansion"};
    }
    MansionBuilder{canvas, mansion}.build();
}

} // namespace andon::gen
