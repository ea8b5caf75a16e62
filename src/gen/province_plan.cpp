#include "gen/province_plan.hpp"

#include "base/partition.hpp"
#include "gen/generator.hpp"

namespace andon::gen {

namespace {

constexpr int land_scale = 2;
constexpr int site_tries = 200;
constexpr int river_turn_chance = 35;

/// What crosses one chunk. Rivers run along the east and south sides, and bend at their corner.
struct Crossings {
    EnumSet<Direction> roads;
    EnumSet<Direction> rivers;
    bool tunnel = false;
};

std::string prefab_call(EnumSet<Direction> sides, char code) {
    std::string text;
    for (const Direction side : straight_directions) {
        if (sides.has(side)) {
            text += content::side_letter(side);
        }
    }
    return text + code + ' ';
}

class Planner {
public:
    Planner(const Content& content, const content::RecipeDef& recipe, std::uint64_t seed)
        : content_(content), rules_(*recipe.plan), seed_(seed),
          rng_(seed), grid_{0, 0, recipe.width / chunk_side, recipe.height / chunk_side} {}

    Province plan() {
        result_.plan.columns = grid_.width;
        for (const Pos chunk : grid_) {
            // Smooth noise bunches in the middle, so its ends are stretched to reach every kind.
            const int height =
                std::clamp(value_noise(seed_, chunk, land_scale) * 3 / 2 - 25, 0, 99);
            result_.plan.land += rules_.land[height * rules_.land.size() / 100];
        }
        for (const content::River& river : rules_.rivers) {
            lay_river(river);
        }
        for (const content::Site& site : rules_.sites) {
            place_site(site);
        }
        lay_roads();
        write_features();
        return std::move(result_);
    }

private:
    char& land(Pos chunk) { return result_.plan.land[chunk.y * grid_.width + chunk.x]; }

    static content::Range share_of(content::Range hundredths, int whole) {
        return {std::min(whole - 1, hundredths.least * whole / 100),
                std::min(whole - 1, hundredths.most * whole / 100)};
    }

    void lay_river(const content::River& river) {
        const bool southwards = river.flows == Direction::south;
        const Direction across = southwards ? Direction::east : Direction::south;
        const content::Range lanes =
            share_of(river.between, (southwards ? grid_.width : grid_.height) - 1);
        int lane = lanes.roll(rng_);
        for (Pos chunk = offset(across) * lane; grid_.contains(chunk);
             chunk = chunk + river.flows) {
            crossings_[chunk].rivers.add(across);
            const int shift = rng_.percent(50) ? 1 : -1;
            if (grid_.contains(chunk + river.flows) && lanes.contains(lane + shift) &&
                rng_.percent(river_turn_chance)) {
                const Pos next = chunk + offset(across) * shift;
                crossings_[std::max(chunk, next)].rivers.add(river.flows);
                crossings_[chunk].rivers.add(Direction::south_east);
                crossings_[next].rivers.add(Direction::south_east);
                chunk = next;
                lane += shift;
            }
        }
    }

    bool is_dry(Rect chunks) const {
        bool dry = true;
        world::each_within(crossings_, chunks, [&](Pos /*chunk*/, const Crossings& here) {
            dry = dry && here.rivers.empty();
        });
        return dry;
    }

    bool touches_site(Rect chunks) const {
        return std::ranges::any_of(blocks_, [&](Rect block) { return block.overlaps(chunks); });
    }

    std::optional<Rect> try_block(const content::Site& site, Pos size) {
        const bool near = site.near_first && !blocks_.empty();
        Pos corner;
        if (near) {
            corner = rng_.inside(blocks_.front().grown(site.near_first->most));
        } else {
            corner.x = share_of(site.across, grid_.width).roll(rng_);
            corner.y = share_of(site.down, grid_.height).roll(rng_);
        }
        const Rect block{corner.x, corner.y, size.x, size.y};
        if (block.clipped(grid_.grown(-1)) != block || !is_dry(block) || touches_site(block)) {
            return std::nullopt;
        }
        if (!near) {
            return touches_site(block.grown(1)) ? std::nullopt : std::optional{block};
        }
        const Pos first = blocks_.front().nearest_to(corner);
        const int gap = magnitude(first.x - corner.x) + magnitude(first.y - corner.y);
        return site.near_first->contains(gap) && is_dry(Rect::spanning(first, corner))
                   ? std::optional{block}
                   : std::nullopt;
    }

    void place_site(const content::Site& site) {
        const content::Drawing& drawing = content_[site.vault].map;
        const Rect chunks =
            chunks_over({0, 0, drawing.area().width + 2, drawing.area().height + 2});
        for (int attempt = 0; attempt < site_tries; ++attempt) {
            if (const auto block = try_block(site, {chunks.width, chunks.height})) {
                record_site(site, *block);
                return;
            }
        }
        throw AttemptFailed{"there is no room for the site " + content_.key(site.vault)};
    }

    void record_site(const content::Site& site, Rect block) {
        const content::Drawing& drawing = content_[site.vault].map;
        Rect area = drawing.area();
        area.x = block.x * chunk_side + (block.width * chunk_side - area.width) / 2;
        area.y = block.y * chunk_side + (block.height * chunk_side - area.height) / 2;
        for (const Pos chunk : block) {
            land(chunk) = rules_.site_land;
        }
        const bool is_far_mouth =
            site.leads_to && content_[site.leads_to].through &&
            std::ranges::count(result_.stairs, LevelKey{site.leads_to}, &world::Stair::to) > 0;
        for (const Pos pos : drawing.area()) {
            if (drawing[pos] == '>' && site.leads_to) {
                result_.stairs.push_back(
                    {area.origin() + pos, {site.leads_to}, is_far_mouth ? 1 : 0});
            }
            if (blocks_.empty() && (drawing[pos] == '@' || pos == Pos{})) {
                result_.start = area.origin() + pos;
            }
        }
        blocks_.push_back(block);
        result_.plan.sites.push_back({site.vault, area, site.name});
    }

    /// The shortest roads that join every site, and a tunnel on the longest of them.
    void lay_roads() {
        std::vector<std::pair<int, int>> pairs;
        for (int a = 0; a < std::ssize(blocks_); ++a) {
            for (int b = 0; b < a; ++b) {
                pairs.emplace_back(a, b);
            }
        }
        std::ranges::stable_sort(pairs, {}, [&](std::pair<int, int> pair) {
            return squared_distance(blocks_[pair.first].centre(), blocks_[pair.second].centre());
        });
        Partition joined{blocks_.size()};
        std::vector<Pos> longest;
        for (const auto& [a, b] : pairs) {
            if (joined.join(a, b)) {
                std::vector<Pos> open_road = lay_road(blocks_[a].centre(), blocks_[b].centre());
                if (open_road.size() > longest.size()) {
                    longest = std::move(open_road);
                }
            }
        }
        if (!rules_.tunnel) {
            return;
        }
        if (!longest.empty()) {
            crossings_[longest[longest.size() / 2]].tunnel = true;
        } else if (!pairs.empty()) {
            throw AttemptFailed{"no road has room for the tunnel"};
        }
    }

    /// Returns the chunks on the way that hold nothing else.
    std::vector<Pos> lay_road(Pos from, Pos to) {
        std::vector<Pos> open_road;
        while (from != to) {
            const Pos left = to - from;
            const bool sideways =
                rng_.below(magnitude(left.x) + magnitude(left.y)) < magnitude(left.x);
            const Direction way = direction_towards({}, sideways ? Pos{left.x, 0} : Pos{0, left.y});
            crossings_[from].roads.add(way);
            from = from + way;
            crossings_[from].roads.add(opposite(way));
            if (is_dry(Rect::around(from, 0)) && !touches_site(Rect::around(from, 0))) {
                open_road.push_back(from);
            }
        }
        return open_road;
    }

    /// Roads first, so that rivers bridge them and the land keeps off them.
    void write_features() {
        for (const auto& [chunk, here] : crossings_) {
            std::string& text = result_.plan.features[chunk];
            if (!here.roads.empty()) {
                text += prefab_call(here.roads, here.tunnel ? *rules_.tunnel : rules_.road);
            }
            // Where two rivers cross, the first takes the corner, so they too need a pool to meet
            // in.
            if (here.rivers.has(Direction::south_east) ||
                (here.rivers.has(Direction::south) && here.rivers.has(Direction::east))) {
                text += prefab_call({Direction::south, Direction::east}, rules_.river);
            }
            for (const Direction side : {Direction::east, Direction::south}) {
                if (here.rivers.has(side)) {
                    text += prefab_call({side}, rules_.river);
                }
            }
            if (here.tunnel) {
                land(chunk) = rules_.land.back();
            }
        }
        for (const Direction side : straight_directions) {
            for (const Pos chunk : grid_.strip(side, 1)) {
                result_.plan.features[chunk] += prefab_call({side}, rules_.rim);
            }
        }
    }

    const Content& content_;
    const content::Plan& rules_;
    std::uint64_t seed_;
    Rng rng_;
    Rect grid_;
    std::map<Pos, Crossings> crossings_;
    std::vector<Rect> blocks_; ///< The chunks of each site.
    Province result_;
};

} // namespace

Province plan_province(const Content& content, std::uint64_t run_seed, LevelKey key,
                       const world::RunPlan& run) {
    return with_retries(content, run_seed, key, run, [&](std::uint64_t seed) {
        return Planner{content, recipe_of(content, key, run), seed}.plan();
    });
}

std::string prefab_string(const world::LevelPlan& plan, Pos chunk) {
    const std::string* features = find_in(plan.features, chunk);
    return (features != nullptr ? *features : "") + plan.land.at(chunk.y * plan.columns + chunk.x);
}

} // namespace andon::gen
