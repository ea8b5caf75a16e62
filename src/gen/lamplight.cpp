#include "gen/lamplight.hpp"

#include "world/light_casting.hpp"

namespace andon::gen {

namespace {

constexpr int shunned_toll = 8;

} // namespace

Pos far_end(const Content& content, const Draft& draft) {
    const world::Stair& way_in = draft.stairs.front();
    if (draft.stairs.back().to != way_in.to) {
        return draft.stairs.back().pos;
    }
    const Grid<int> walk = distance_map(hero_walking(content, draft.terrain), {&way_in.pos, 1});
    Pos furthest = way_in.pos;
    for (const Pos pos : walk.area()) {
        if (walk[pos] > walk[furthest]) {
            furthest = pos;
        }
    }
    return furthest;
}

std::vector<Pos> lit_by(const Content& content, const Draft& draft, content::Light light,
                        Pos origin) {
    const auto medium_at = [&](Pos pos) {
        return draft.area().contains(pos) ? world::medium_of(content[draft.terrain[pos]])
                                          : world::Medium::wall;
    };
    std::vector<Pos> cells;
    for (const world::Ray& ray : world::cast_light({light}, origin, medium_at)) {
        if (ray.level > 0) {
            cells.push_back(ray.pos);
        }
    }
    return cells;
}

Grid<Mark> lit_ground(const Content& content, const Draft& draft) {
    Grid<Mark> lit{draft.area()};
    for (const Pos origin : draft.area()) {
        if (const std::optional<content::Light>& light = content[draft.terrain[origin]].light) {
            for (const Pos pos : lit_by(content, draft, *light, origin)) {
                lit[pos] = marked;
            }
        }
    }
    return lit;
}

Path way_across(const Content& content, const Draft& draft,
                const std::function<bool(Pos)>& is_shunned) {
    PathRules rules = hero_walking(content, draft.terrain);
    rules.footing = [&is_shunned, plain = rules.footing](Pos pos) {
        Footing footing = plain(pos);
        footing.toll = footing.passable && is_shunned(pos) ? shunned_toll : 0;
        return footing;
    };
    return find_path(rules, draft.stairs.front().pos, far_end(content, draft)).value_or(Path{});
}

WaysAcross measure_ways(const Content& content, const Draft& draft) {
    const Grid<Mark> lit = lit_ground(content, draft);
    const auto share_lit = [&](Mark shunned) {
        const Path way = way_across(content, draft, [&](Pos pos) { return lit[pos] == shunned; });
        const auto steps = std::ranges::count_if(way, [&](Pos pos) { return lit[pos] == marked; });
        return static_cast<int>(100 * steps / std::max<std::ptrdiff_t>(1, std::ssize(way)));
    };
    return {.lit_way = share_lit(unmarked), .dark_way = share_lit(marked)};
}

} // namespace andon::gen
