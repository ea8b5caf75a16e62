#include "gen/province_chunk.hpp"
#include "gen/province_plan.hpp"
#include "gen/workshop.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

namespace andon::test {

namespace {

using content::TerrainTrait;

view::LevelKey province_key() {
    return {game_content()->tuning.start.place};
}

/// The steps from a cell to the others that can be reached over terrain of some kind.
Grid<int> spread(const gen::Draft& draft, Pos from, const auto& is_wanted) {
    const auto footing = [&](Pos pos) {
        return Footing{is_wanted((*game_content())[draft.terrain[pos]]), false};
    };
    return distance_map({draft.area(), footing, 1, 1, Diagonals::none}, {&from, 1});
}

/// A square of chunks that hold nothing but these steps.
Grid<Mark> woods(const std::string& steps, int side) {
    Workshop shop;
    shop.define<content::PrefabDef>("wood = { code = 'w', steps = [" + steps + "] }");
    const world::LevelPlan plan{side, std::string(static_cast<std::size_t>(side) * side, 'w')};
    Grid<Mark> trees{{0, 0, side * chunk_side, side * chunk_side}};
    world::CardTally tally;
    for (const Pos chunk : chunks_over(trees.area())) {
        for (const Pos pos : shop.cells_of(
                 gen::make_chunk(shop.content, {1, province_key(), plan, chunk}, {}, tally),
                 "cedar")) {
            trees[pos] = marked;
        }
    }
    return trees;
}

} // namespace

TEST_CASE("a province's rivers run unbroken from edge to edge, and its sites can be walked to",
          "[gen]") {
    const content::Content& content = *game_content();
    const std::uint64_t seed = GENERATE(1, 2, 3, 4, 5, 6);
    world::CardTally tally;
    const gen::Draft whole = gen::make_whole_province(content, seed, province_key(), {}, tally);

    const auto is_river = [&](const content::TerrainDef& terrain) {
        return terrain.is(TerrainTrait::water) ||
               &terrain == &content[content.find<content::TerrainDef>("bridge")];
    };
    for (const content::River& river : gen::recipe_of(content, province_key()).plan->rivers) {
        bool arrives = false;
        for (const Pos source : whole.area().strip(opposite(river.flows), 1)) {
            if (!arrives && is_river(content[whole.terrain[source]])) {
                const Grid<int> flow = spread(whole, source, is_river);
                for (const Pos mouth : whole.area().strip(river.flows, 1)) {
                    arrives = arrives || flow[mouth] != unreachable;
                }
            }
        }
        CHECK(arrives);
    }

    const Grid<int> walk = spread(whole, *whole.start, [](const content::TerrainDef& terrain) {
        return terrain.is_safe_to_walk();
    });
    for (const world::PlannedSite& site :
         gen::plan_province(content, seed, province_key()).plan.sites) {
        INFO(content.key(site.vault));
        CHECK(walk[site.area.grown(1).origin()] != unreachable);
    }
}

TEST_CASE("a plan's roads meet from chunk to chunk, and one goes through a tunnel", "[gen]") {
    const content::Content& content = *game_content();
    const content::Plan& rules = *gen::recipe_of(content, province_key()).plan;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        const world::LevelPlan plan = gen::plan_province(content, seed, province_key()).plan;
        const auto first_word = [&](Pos chunk) {
            return content::parse_prefab_calls(gen::prefab_string(plan, chunk)).value().at(0);
        };
        const auto has_road = [&](Pos chunk, Direction side) {
            const content::PrefabCall call = first_word(chunk);
            return (call.code == rules.road || call.code == rules.tunnel) && call.sides.has(side);
        };
        int tunnels = 0;
        int loose_ends = 0;
        for (const auto& feature : plan.features) {
            const Pos chunk = feature.first;
            tunnels += first_word(chunk).code == rules.tunnel ? 1 : 0;
            for (const Direction side : straight_directions) {
                loose_ends +=
                    has_road(chunk, side) && !has_road(chunk + side, opposite(side)) ? 1 : 0;
            }
        }
        CHECK(tunnels == 1);
        CHECK(loose_ends == 0);
        CHECK(std::ranges::all_of(plan.sites, [&](const world::PlannedSite& site) {
            return std::ranges::any_of(straight_directions, [&](Direction side) {
                return has_road(chunk_of(site.area.centre()), side);
            });
        }));
    }
}

TEST_CASE("a chunk's terrain does not depend on the hour or on which were made before", "[gen]") {
    const content::Content& content = *game_content();
    const gen::Province province = gen::plan_province(content, 4, province_key());
    world::CardTally used;
    for (const Pos chunk : Rect::around(chunk_of(province.start), 1)) {
        const gen::ChunkRequest order{4, province_key(), province.plan, chunk};
        world::CardTally fresh;
        CHECK(gen::make_chunk(content, order, {}, fresh).terrain ==
              gen::make_chunk(content, order, {content::Hours::night, 3}, used).terrain);
    }
}

TEST_CASE("woods show no lane along the chunks' borders, and no two trees touch there", "[gen]") {
    const Grid<Mark> trees = woods("{ trees = 'cedar', percent = 60 }", 10);
    std::array<int, chunk_side> by_column{};
    int total = 0;
    int touching = 0;
    for (const Pos pos : trees.area()) {
        if (trees[pos] == marked) {
            ++by_column[pos.x % chunk_side];
            ++total;
            touching +=
                std::ranges::any_of(all_directions,
                                    [&](Direction way) { return trees.at(pos + way) == marked; })
                    ? 1
                    : 0;
        }
    }
    CHECK(touching == 0);
    CHECK(std::ranges::min(by_column) > total / chunk_side / 2);
}

} // namespace andon::test
