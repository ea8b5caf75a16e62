// A Growing Tree maze. Its junctions lie on a lattice; those on open or kept ground are masked out.
#include "gen/steps/steps.hpp"

#include <bit>

namespace andon::gen {

namespace {

enum class Junction : std::uint8_t { masked, waiting, carved };

class MazeCarver {
public:
    MazeCarver(const Canvas& canvas, const step::Maze& maze)
        : canvas_(canvas), maze_(maze), ground_(canvas.area.clipped(canvas.draft.area().grown(-1))),
          junctions_(Rect{0, 0, (ground_.width + maze.hedge) / pitch(),
                          (ground_.height + maze.hedge) / pitch()}),
          links_(junctions_.area()) {
        for (const Pos junction : junctions_.area()) {
            junctions_[junction] =
                is_masked(cells_of(junction)) ? Junction::masked : Junction::waiting;
        }
    }

    void grow() {
        // The mask can part the lattice, and then each part grows a tree of its own.
        for (const Pos junction : junctions_.area()) {
            if (junctions_[junction] == Junction::waiting) {
                grow_from(junction);
            }
        }
        for (const Pos junction : junctions_.area()) {
            if (std::popcount(links_[junction].bits) == 1 && canvas_.rng.percent(maze_.loops)) {
                const std::vector<Direction> ways = ways_from(junction, Junction::carved);
                if (!ways.empty()) {
                    link(junction, canvas_.rng.pick(ways));
                }
            }
        }
    }

private:
    struct Tip {
        Pos junction;
        Direction heading;
    };

    int pitch() const { return maze_.passage + maze_.hedge; }

    Rect cells_of(Pos junction) const {
        const Pos corner = ground_.origin() + junction * pitch();
        return {corner.x, corner.y, maze_.passage, maze_.passage};
    }

    bool is_masked(Rect cells) const {
        for (const Pos pos : cells) {
            if (!canvas_.is_editable(pos) || canvas_.is_open(pos)) {
                return true;
            }
        }
        return false;
    }

    std::vector<Direction> ways_from(Pos junction, Junction wanted) const {
        std::vector<Direction> ways;
        for (const Direction way : straight_directions) {
            if (junctions_.at(junction + way) == wanted && !links_[junction].has(way)) {
                ways.push_back(way);
            }
        }
        return ways;
    }

    void link(Pos junction, Direction way) {
        links_[junction].add(way);
        links_[junction + way].add(opposite(way));
        junctions_[junction] = junctions_[junction + way] = Junction::carved;
        const Rect corners =
            Rect::spanning(cells_of(junction).origin(), cells_of(junction + way).origin());
        canvas_.paint(Rect{corners.x, corners.y, corners.width + maze_.passage - 1,
                           corners.height + maze_.passage - 1},
                      canvas_.or_floor(maze_.terrain));
    }

    void grow_from(Pos root) {
        std::vector<Tip> tips{{root, Direction::east}};
        while (!tips.empty()) {
            const int count = static_cast<int>(tips.size());
            const int index =
                canvas_.rng.percent(maze_.branching) ? canvas_.rng.below(count) : count - 1;
            const Tip tip = tips[index];
            std::vector<Direction> ways = ways_from(tip.junction, Junction::waiting);
            if (ways.empty()) {
                tips.erase(tips.begin() + index);
                continue;
            }
            const bool could_go_on = std::erase(ways, tip.heading) > 0;
            const bool goes_on =
                could_go_on && (ways.empty() || !canvas_.rng.percent(maze_.twistiness));
            const Direction way = goes_on ? tip.heading : canvas_.rng.pick(ways);
            link(tip.junction, way);
            tips.push_back({tip.junction + way, way});
        }
    }

    const Canvas& canvas_;
    const step::Maze& maze_;
    Rect ground_;
    Grid<Junction> junctions_;
    Grid<EnumSet<Direction>> links_;
};

} // namespace

void run(const Canvas& canvas, const step::Maze& maze) {
    MazeCarver{canvas, maze}.grow();
}

} // namespace andon::gen
