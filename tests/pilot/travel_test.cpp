// Travel across the province: it arrives, and by a short way once it knows one.
#include "base/sight.hpp"
#include "pilot/auto_actions.hpp"
#include "rules/loop/population.hpp"
#include "support/campaign.hpp"
#include "support/catch.hpp"

namespace andon::test {

namespace {

using Ground = ChunkGrid<content::TerrainRef>;

/// A hero alone on a map, who sees only as far as a lantern shows by night.
class Walker {
public:
    Walker(const Ground& ground, view::LevelMemory memory)
        : ground_(ground), memory_(std::move(memory)) {}

    /// The steps that it took. Nothing if it did not arrive.
    std::optional<int> travel(Pos from, Pos goal) {
        constexpr int lantern_radius = 4;
        constexpr int most_steps = 5000;
        const content::Content& content = *test_content();
        view::Knowledge known{.content = &content, .memory = &memory_, .open_air = true};
        const pilot::AutoAction journey = pilot::travel_to(goal);
        known.hero.pos = from;
        for (int steps = 0; steps < most_steps; ++steps) {
            cast_sight(
                known.hero.pos, lantern_radius,
                [&](Pos pos) {
                    return !ground_[pos] || content[ground_[pos]].is(content::TerrainTrait::opaque);
                },
                [&](Pos pos) { learn(pos); });
            std::ranges::for_each(all_directions,
                                  [&](Direction way) { learn(known.hero.pos + way); });
            const pilot::Move move = journey(known);
            const auto* next = std::get_if<view::Action>(&move);
            if (next == nullptr) {
                return known.hero.pos == goal ? std::optional{steps} : std::nullopt;
            }
            known.hero.pos = known.hero.pos + std::get<action::Step>(*next).way;
        }
        return std::nullopt;
    }

    void learn(Pos pos) {
        if (ground_.area().contains(pos)) {
            memory_.terrain.edit(pos) = ground_[pos];
        }
    }

private:
    const Ground& ground_;
    view::LevelMemory memory_;
};

PathRules on_foot(const Ground& ground) {
    return {ground.area(), [&ground](Pos pos) {
                const content::TerrainDef& terrain = (*test_content())[ground[pos]];
                return Footing{terrain.is_safe_to_walk(), terrain.has_corners()};
            }};
}

struct Province {
    Ground ground;
    view::LevelMemory at_first;
    std::vector<Pos> sites; ///< Every way in, a cell of each other site, and the start.
    std::vector<Pos> anywhere;
};

Province province_of(std::uint64_t seed) {
    Campaign run{"tester", seed, "road"};
    const view::LevelMemory at_first = *run.knowledge().memory;
    const Pos start = run.hero().pos;
    run.edit([](rules::RuleContext& context) {
        for (const Pos chunk : chunks_over(context.level().area())) {
            rules::make_chunks_round(context, chunk_area(chunk).origin());
        }
    });
    const world::Level& level = run.level();
    Province province{level.terrain, at_first, {start}};
    const Grid<int> walk = distance_map(on_foot(province.ground), {&start, 1});
    for (const Pos pos : level.area()) {
        if (walk[pos] != unreachable) {
            province.anywhere.push_back(pos);
        }
    }
    std::ranges::transform(level.stairs, std::back_inserter(province.sites), &world::Stair::pos);
    for (const world::PlannedSite& site : level.plan->sites) {
        if (std::ranges::none_of(province.sites,
                                 [&](Pos pos) { return site.area.contains(pos); })) {
            province.sites.push_back(*find_least(province.anywhere, [&](Pos pos) {
                return squared_distance(pos, site.area.centre());
            }));
        }
    }
    return province;
}

/// The same trip again, by a hero who has since been shown the shortest way and nothing more.
void check_trip(const Province& province, Pos from, Pos goal) {
    CAPTURE(from.x, from.y, goal.x, goal.y);
    CHECK(Walker{province.ground, province.at_first}.travel(from, goal).has_value());

    const Path shortest = find_path(on_foot(province.ground), from, goal).value();
    Walker shown{province.ground, province.at_first};
    for (const Pos step : shortest) {
        for (const Pos pos : Rect::around(step, 1)) {
            shown.learn(pos);
        }
    }
    CHECK(2 * shown.travel(from, goal).value_or(100'000) <= 3 * std::ssize(shortest));
}

void check_province(std::uint64_t seed) {
    CAPTURE(seed);
    const Province province = province_of(seed);
    Rng rng{seed};
    REQUIRE(province.sites.size() > 6);
    for (std::size_t one = 0; one < province.sites.size(); ++one) {
        check_trip(province, rng.pick(province.anywhere), province.sites[one]);
        for (std::size_t other = 0; other < one; ++other) {
            const bool outward = rng.percent(50);
            check_trip(province, province.sites[outward ? other : one],
                       province.sites[outward ? one : other]);
        }
    }
}

} // namespace

TEST_CASE("travel finds a bridge however far off it is", "[pilot]") {
    std::string drawing = "#######\n#@.~.x#\n";
    for (int row = 0; row < 150; ++row) {
        drawing += "#..~..#\n";
    }
    const Scene scene{drawing + "#.....#\n#######"};
    Walker walker{scene.level().terrain, *scene.knowledge().memory};
    CHECK(walker.travel(scene.at('@'), scene.at('x')).value() < 320);
}

TEST_CASE("travel arrives between the sites of a province", "[pilot]") {
    check_province(1);
}

TEST_CASE("travel arrives between the sites of 500 provinces", "[.provinces]") {
    for (std::uint64_t seed = 1; seed <= 500; ++seed) {
        check_province(seed);
    }
}

} // namespace andon::test
