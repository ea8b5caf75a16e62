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

enum class Use { room, veranda, garden };

struct Part {
    Rect area;
    Use use = Use::room;
    Zone zone = Zone::open;
};

/// The wall between two parts.
struct Party {
    int one = 0;
    int other = 0;
    Rect wall;
};

class Builder {
public:
    Builder(const Canvas& canvas, const step::Mansion& plan) : canvas_(canvas), plan_(plan) {}

    void build() {
        std::vector<Part> blocks = lay_verandas();
        canvas_.rng.shuffle(blocks);
        for (int index = 0; index < std::ssize(blocks); ++index) {
            if (index < plan_.courtyards) {
                parts_.push_back({blocks[index].area, Use::garden, blocks[index].zone});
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
            parts_.push_back({rest.strip(Direction::west, veranda_width), Use::veranda, zone});
            rest = rest.without_strip(Direction::west, veranda_width + 1);
        }
        return blocks;
    }

    void divide_column(Rect column, Zone zone, std::vector<Part>& blocks) {
        if (column.height >= shortest_divided_column) {
            const int spare = column.height - veranda_width - 2;
            const int height = canvas_.rng.between(spare / 3, spare * 2 / 3);
            blocks.push_back({column.strip(Direction::north, height), Use::room, zone});
            column = column.without_strip(Direction::north, height + 1);
            parts_.push_back({column.strip(Direction::north, veranda_width), Use::veranda, zone});
            column = column.without_strip(Direction::north, veranda_width + 1);
        }
        blocks.push_back({column, Use::room, zone});
    }

    void divide_wing(Rect wing, Zone zone) {
        const int length = std::max(wing.width, wing.height);
        const int least = plan_.room_side.least;
        if (length <= plan_.room_side.most || length <= 2 * least) {
            parts_.push_back({wing, Use::room, zone});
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
        const auto use = static_cast<std::size_t>(part.use);
        canvas_.paint(part.area, floors[use]);
        canvas_.draft.rooms.push_back({part.area, part.zone});
        canvas_.draft.regions[regions[use]].push_back(part.area);
        canvas_.draft.regions[std::string{name_of(part.zone)}].push_back(part.area);
    }

    std::vector<Party> party_walls() const {
        std::vector<Party> parties;
        for (int one = 0; one < std::ssize(parts_); ++one) {
            for (int other = 0; other < std::ssize(parts_); ++other) {
                for (const Direction side : {Direction::east, Direction::south}) {
                    const Rect wall = beside(parts_[one].area, side)
                                          .clipped(beside(parts_[other].area, opposite(side)));
                    if (!wall.empty()) {
                        parties.push_back({one, other, wall});
                    }
                }
            }
        }
        return parties;
    }

    static Rect beside(Rect area, Direction side) {
        const Rect edge = area.strip(side, 1);
        return {edge.x + offset(side).x, edge.y + offset(side).y, edge.width, edge.height};
    }

    int count_of(const Party& party, Use use) const {
        return (parts_[party.one].use == use ? 1 : 0) + (parts_[party.other].use == use ? 1 : 0);
    }
    bool crosses_zones(const Party& party) const {
        return parts_[party.one].zone != parts_[party.other].zone;
    }

    void join_parts() {
        std::vector<Party> parties = party_walls();
        canvas_.rng.shuffle(parties);
        // Each zone is joined up within itself first, so that few doors lead between them.
        std::stable_partition(parties.begin(), parties.end(),
                              [&](const Party& each) { return !crosses_zones(each); });
        Partition joined{parts_.size()};
        for (const Party& party : parties) {
            const bool needed = joined.join(party.one, party.other);
            const bool outdoors = count_of(party, Use::room) == 0;
            build_wall(party);
            if (needed || outdoors || canvas_.rng.percent(extra_door_chance)) {
                open_doorway(party);
            } else if (count_of(party, Use::room) == 1 && canvas_.rng.percent(window_chance)) {
                canvas_.paint(party.wall.centre(), plan_.window);
            }
        }
    }

    void build_wall(const Party& party) {
        if (crosses_zones(party)) {
            return;
        }
        if (count_of(party, Use::room) == 2) {
            canvas_.paint(party.wall, plan_.screen);
        } else if (count_of(party, Use::veranda) == 2) {
            canvas_.paint(party.wall, plan_.veranda);
        } else if (count_of(party, Use::room) == 0) {
            canvas_.paint(party.wall, plan_.railing);
        }
    }

    void open_doorway(const Party& party) {
        const Pos pos = canvas_.rng.inside(party.wall);
        const bool has_door = count_of(party, Use::room) > 0 || crosses_zones(party);
        canvas_.paint_and_keep(pos, has_door ? plan_.door : plan_.veranda);
        canvas_.draft.rooms[first_room_ + party.one].doorways.push_back(
            {first_room_ + party.other, pos});
        canvas_.draft.rooms[first_room_ + party.other].doorways.push_back(
            {first_room_ + party.one, pos});
    }

    const Canvas& canvas_;
    const step::Mansion& plan_;
    std::vector<Part> parts_;
    int first_room_ = 0;
};

} // namespace

void run(const Canvas& canvas, const step::Mansion& mansion) {
    if (canvas.area.width < column_width || canvas.area.height < 2 * veranda_width + 2) {
        throw Botched{"the area is too small for a mansion"};
    }
    Builder{canvas, mansion}.build();
}

} // namespace andon::gen
