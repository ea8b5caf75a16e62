// Steps that make the open ground one piece.
#include "base/hash.hpp"
#include "gen/steps/steps.hpp"

namespace andon::gen {

namespace {

constexpr int digging_toll = 4;
constexpr int roughness_scale = 3;
constexpr int shortcut_tries = 30;
constexpr int longest_shortcut = 12;

class TunnelDigger {
public:
    TunnelDigger(const Canvas& canvas, const step::Tunnels& tunnels)
        : canvas_(canvas), tunnels_(tunnels), roughness_(canvas.rng.next()) {}

    void join_entrances() const {
        for (const Pos entrance : std::exchange(canvas_.draft.entrances, {})) {
            const auto is_outside = [&](Pos pos) {
                return canvas_.is_editable(pos) && canvas_.is_open(pos);
            };
            const PathRules round_vaults = rules(false);
            if (const auto path = path_to_nearest(round_vaults, entrance, is_outside)) {
                dig(*path);
                dig({entrance});
            }
        }
    }

    /// Smallest first, each to its nearest neighbour, which keeps the tunnels short.
    void join_areas() const {
        std::vector<std::vector<Pos>> areas = open_areas(canvas_.content, canvas_.draft.terrain);
        Grid<int> owner{canvas_.draft.area(), -1};
        for (int index = 0; index < std::ssize(areas); ++index) {
            claim(owner, areas[index], index);
        }
        for (int index = static_cast<int>(areas.size()) - 1; index > 0; --index) {
            const Pos from = canvas_.rng.pick(areas[index]);
            const auto path = path_to_nearest(
                rules(true), from, [&](Pos pos) { return owner[pos] >= 0 && owner[pos] < index; });
            if (path) {
                dig(*path);
                std::vector<Pos>& joined = areas[owner[path->front()]];
                claim(owner, areas[index], owner[path->front()]);
                joined.insert(joined.end(), areas[index].begin(), areas[index].end());
            }
        }
    }

    /// Joins two cells that are close as the crow flies and far apart on foot.
    void dig_shortcut() const {
        for (int attempt = 0; attempt < shortcut_tries; ++attempt) {
            const Pos from = canvas_.rng.inside(canvas_.area);
            if (!canvas_.is_editable(from) || !canvas_.is_open(from)) {
                continue;
            }
            const Grid<int> walk =
                distance_map(safe_walking(canvas_.content, canvas_.draft.terrain), {&from, 1});
            Pos best = from;
            const auto saving = [&](Pos pos) { return walk[pos] - 3 * distance(from, pos); };
            for (const Pos pos : Rect::around(from, longest_shortcut).clipped(canvas_.area)) {
                if (canvas_.is_editable(pos) && saving(pos) > saving(best)) {
                    best = pos;
                }
            }
            if (saving(best) > longest_shortcut) {
                PathRules direct = rules(false);
                direct.window = Rect::spanning(from, best).grown(1).clipped(canvas_.area);
                dig(find_path(direct, from, best).value_or(Path{}));
                return;
            }
        }
    }

private:
    static void claim(Grid<int>& owner, const std::vector<Pos>& cells, int index) {
        for (const Pos pos : cells) {
            owner[pos] = index;
        }
    }

    PathRules rules(bool through_vaults) const {
        const auto footing = [this, through_vaults](Pos pos) {
            if (!canvas_.is_editable(pos)) {
                return through_vaults && canvas_.is_open(pos) ? Footing::open() : Footing::wall();
            }
            const int rough =
                tunnels_.winding ? value_noise(roughness_, pos, roughness_scale) / 8 : 0;
            return Footing::open(canvas_.is_open(pos) ? 0 : digging_toll + rough);
        };
        return {.window = canvas_.draft.area(), .footing = footing, .diagonals = Diagonals::none};
    }

    void dig(const Path& path) const {
        for (const Pos pos : path) {
            if (!canvas_.is_open(pos)) {
                const bool bridged = tunnels_.bridge && canvas_.at(pos).is(TerrainTrait::water);
                canvas_.paint(pos, bridged ? tunnels_.bridge : canvas_.or_floor(tunnels_.terrain));
            }
        }
    }

    const Canvas& canvas_;
    const step::Tunnels& tunnels_;
    std::uint64_t roughness_;
};

} // namespace

void run(const Canvas& canvas, const step::Tunnels& tunnels) {
    const TunnelDigger digger{canvas, tunnels};
    digger.join_entrances();
    digger.join_areas();
    for (int loop = 0; loop < tunnels.loops; ++loop) {
        digger.dig_shortcut();
    }
}

void run(const Canvas& canvas, const step::TrimGaps& trim) {
    // Opening one gap can make another behind it. Each round leaves fewer corners, so it ends.
    for (bool changed = true; changed;) {
        changed = false;
        for (const Pos pos : canvas.area) {
            for (const Direction way : {Direction::south_east, Direction::south_west}) {
                const Pos one = pos + turned(way, 1);
                const Pos other = pos + turned(way, -1);
                // With a corner on one side only, there is a way round by the other.
                const bool is_gap = canvas.is_open(pos) && canvas.is_open(pos + way) &&
                                    canvas.at(one).has_corners() && canvas.at(other).has_corners();
                if (is_gap) {
                    const Pos opened = canvas.is_editable(one) ? one : other;
                    canvas.paint(opened, canvas.or_floor(trim.terrain));
                    changed = changed || !canvas.at(opened).has_corners();
                }
            }
        }
    }
}

void run(const Canvas& canvas, const step::FloodIslands& flood) {
    const auto areas = open_areas(canvas.content, canvas.draft.terrain);
    for (std::size_t index = 1; index < areas.size(); ++index) {
        if (std::ssize(areas[index]) < flood.smaller_than) {
            for (const Pos pos : areas[index]) {
                canvas.paint(pos, canvas.or_wall(flood.terrain));
            }
        }
    }
}

} // namespace andon::gen
