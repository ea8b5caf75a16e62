// The road's own maps: its levels, its province, the tunnel and what is found at night.
#include "gen/generator.hpp"
#include "gen/province_chunk.hpp"
#include "gen/run_planner.hpp"
#include "rules/core/clock.hpp"
#include "support/campaign.hpp"
#include "support/catch.hpp"

#include <set>

namespace andon::test {

namespace {

using content::PlaceDef;
using view::LevelKey;

/// Summed over a few seeds.
int walkable_area(content::PlaceRef place, int depth, const world::RunPlan& plan) {
    const content::Content& content = *test_content();
    int cells = 0;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const gen::Draft draft = gen::make_terrain(content, seed, {place, depth}, plan);
        for (const Pos pos : draft.area()) {
            cells += content[draft.terrain[pos]].is_walkable() ? 1 : 0;
        }
    }
    return cells;
}

std::map<content::PlaceRef, int> walks_from_kagari(std::uint64_t seed, const world::RunPlan& plan) {
    const content::Content& content = *test_content();
    world::CardTally tally;
    const gen::Draft whole =
        gen::make_whole_province(content, seed, {content.overworld}, {.plan = plan}, tally);
    const Pos start = whole.start.value_or(Pos{});
    const Grid<int> walk = distance_map(gen::hero_walking(content, whole.terrain), {&start, 1});
    std::map<content::PlaceRef, int> steps;
    for (const world::Stair& stair : whole.stairs) {
        steps[stair.to.place] = walk[stair.pos];
    }
    return steps;
}

world::Stair mouth_in(const Campaign& game, std::string_view vault) {
    const world::PlannedSite& site = *std::ranges::find(
        game.level().plan->sites, keyed<content::VaultDef>(vault), &world::PlannedSite::vault);
    return *std::ranges::find_if(game.level().stairs, [&](const world::Stair& stair) {
        return site.area.contains(stair.pos);
    });
}

/// Step by step, across the dungeon level that the hero is on.
void walk_to(Campaign& game, Pos goal) {
    const content::Content& content = *test_content();
    const gen::Draft draft =
        gen::make_terrain(content, game.world().seed, game.world().here, game.world().story.plan);
    const Grid<int> left = distance_map(gen::safe_walking(content, draft.terrain), {&goal, 1});
    for (int tries = 0; game.hero().pos != goal && tries < 200; ++tries) {
        const Pos here = game.hero().pos;
        const auto* way = find_where(straight_directions, [&](Direction each) {
            return left[here + each] != unreachable && left[here + each] < left[here];
        });
        REQUIRE(way != nullptr);
        game.play(action::Step{{*way}}, true);
    }
}

Pos cell_of(const Campaign& game, std::string_view terrain) {
    for (const Pos pos : Rect::around(game.hero().pos, 8)) {
        if (game.level().terrain_at(pos) == keyed<content::TerrainDef>(terrain)) {
            return pos;
        }
    }
    throw Failure(std::string{terrain} + " is not near");
}

struct NightFind {
    std::string site;
    std::string fixture;
    std::string light;
    std::string answer;
    std::string danger;
};

/// Leaves its dialogue open.
void consult(Campaign& game, const NightFind& find) {
    game.go_to_site(find.site);
    const Pos stand = cell_of(game, find.fixture) + Direction::south;
    if (game.hero().pos != stand) {
        game.play(action::DebugTeleport{{stand}});
    }
    game.play(action::Operate{{Direction::north}});
    REQUIRE(game.knowledge().conversation.has_value());
}

void wait_for_night(Campaign& game) {
    game.go_to_site("kagari");
    REQUIRE(game.wait_until(
        [&] { return rules::hours(*test_content(), game.world()) == content::Hours::night; }, 400));
}

} // namespace

TEST_CASE("each level of the road has two recipes, both smaller than what it stands for",
          "[gen][road]") {
    const content::Content& content = *test_content();
    const auto road = keyed<content::CampaignDef>("road");
    for (const auto& [place, choices] : content[road].places) {
        if (place == content.overworld || content[place].through) {
            continue;
        }
        for (int depth = 1; depth <= std::ssize(choices.levels); ++depth) {
            const content::LevelChoice& level = choices.levels[depth - 1];
            const content::Range whole = level.depths(depth);
            const int before = std::max(walkable_area(place, whole.least, {}),
                                        walkable_area(place, whole.most, {}));
            CHECK(std::set(level.recipes.begin(), level.recipes.end()).size() >= 2);
            for (const content::RecipeRef recipe : level.recipes) {
                CAPTURE(content.key(recipe));
                world::RunPlan plan = gen::draw_plan(content, road, 1);
                plan.levels.at(place)[depth - 1].recipe = recipe;
                CHECK(walkable_area(place, depth, plan) * 5 < before * 4);
            }
        }
    }
}

TEST_CASE("the road's province leads to every old place, by far shorter walks", "[gen][road]") {
    int before = 0;
    int after = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const auto shorter = walks_from_kagari(
            seed, gen::draw_plan(*test_content(), keyed<content::CampaignDef>("road"), seed));
        for (const auto& [place, steps] : walks_from_kagari(seed, {})) {
            REQUIRE(shorter.contains(place));
            before += steps;
            after += shorter.at(place);
        }
    }
    CAPTURE(before, after);
    CHECK(after * 4 < before * 3);
}

TEST_CASE("the tunnel can be walked from either mouth, and comes out at the other", "[gen][road]") {
    const auto [from, to] = GENERATE(std::pair{"tunnel_north_mouth", "tunnel_south_mouth"},
                                     std::pair{"tunnel_south_mouth", "tunnel_north_mouth"});
    Campaign game = Campaign::on_the_road();
    game.visit_emptied("tunnel");
    game.go_to_site(from);
    const Pos way_in = mouth_in(game, from).pos;
    const Pos way_out = mouth_in(game, to).pos;
    game.play(action::DebugTeleport{{way_in}});
    game.play(action::Climb{}, true);
    REQUIRE(game.world().here == LevelKey{keyed<PlaceDef>("tunnel")});
    REQUIRE(game.level().stairs.size() == 2);

    const int began = game.knowledge().calendar.turn;
    const world::Stair first = game.level().stairs.front();
    walk_to(game, first.pos == game.hero().pos ? game.level().stairs.back().pos : first.pos);
    game.play(action::Climb{}, true);
    CHECK(game.world().here.place == test_content()->overworld);
    CHECK(game.hero().pos == way_out);
    CHECK((game.knowledge().calendar.turn - began) * 2 < steps_between(way_in, way_out));
}

TEST_CASE("the first edition has no way into the tunnel", "[gen][road]") {
    const Campaign game;
    CHECK(std::ranges::count(game.level().stairs, LevelKey{keyed<PlaceDef>("tunnel")},
                             &world::Stair::to) == 0);
}

TEST_CASE("a night find is lit and can be had by night, once, and brings its danger",
          "[gen][road]") {
    const NightFind find = GENERATE(
        NightFind{"night_fox_market", "night_fox_stall", "night_market_light", "clockwork", "fox"},
        NightFind{"night_battlefield", "night_mound", "night_battle_fire", "strip",
                  "unmourned_general"},
        NightFind{"night_ox_hour", "night_nailed_cedar", "night_candle", "look her",
                  "ox_hour_woman"},
        NightFind{"night_revel", "night_hollow_tree", "night_bonfire", "Snatch", "red_oni"});
    CAPTURE(find.site);
    Campaign game = Campaign::on_the_road();
    consult(game, find);
    CHECK(game.answer(find.answer) == nullptr);
    CHECK_THROWS(cell_of(game, find.light));
    game.play(action::TakeLeave{});

    wait_for_night(game);
    consult(game, find);
    CHECK_NOTHROW(cell_of(game, find.light));
    REQUIRE(game.someone(find.danger) == nullptr);
    game.forget();
    game.say(find.answer);
    CHECK(game.count<fact::ItemReceived>() > 0);

    game.play(action::Operate{{Direction::north}});
    CHECK(game.answer(find.answer) == nullptr);
    game.play(action::TakeLeave{});
    CHECK(game.wait_until(
        [&] {
            const world::Actor* foe = game.someone(find.danger);
            return foe != nullptr && foe->mind.is_hunting(game.hero().id);
        },
        100));
}

TEST_CASE("with both lanterns lit, the general rises without his men", "[gen][road]") {
    const NightFind find{.site = "night_battlefield", .fixture = "night_mound"};
    Campaign game = Campaign::on_the_road();
    wait_for_night(game);
    consult(game, find);
    CHECK_THROWS(game.say("by lantern light"));
    game.play(action::TakeLeave{});
    for (int lamp = 0; lamp < 2; ++lamp) {
        const Pos pos = cell_of(game, "dark_stone_lantern");
        game.edit([&](rules::RuleContext& context) {
            context.set_terrain(pos, keyed<content::TerrainDef>("stone_lantern"));
        });
    }
    consult(game, find);
    game.say("by lantern light");
    CHECK(game.someone("unmourned_general") != nullptr);
    CHECK(game.someone("unmourned_soldier") == nullptr);
}

} // namespace andon::test
