// The steps that shape and dress the ground.
#include "gen/workshop.hpp"
#include "support/catch.hpp"

namespace andon::test {

namespace {

int least_gap(const std::vector<Pos>& cells) {
    int least = std::numeric_limits<int>::max();
    for (const Pos one : cells) {
        for (const Pos other : cells) {
            least = one == other ? least : std::min(least, steps_between(one, other));
        }
    }
    return least;
}

bool touches(const Workshop& shop, const gen::Draft& draft, Pos pos, std::string_view terrain) {
    return std::ranges::any_of(straight_directions, [&](Direction way) {
        return shop.content.key(draft.terrain[pos + way]) == terrain;
    });
}

} // namespace

TEST_CASE("fill sets a rectangle or its rim, and later steps spare what it keeps", "[gen]") {
    const Workshop shop;
    const gen::Draft draft = shop.build(9, 7, R"(
        { fill = "pit", rect = [1, 1, 4, 4], outline = 1, keep = true, region = "ring" },
        { fill = "floor" },
        { fill = "deep_water", inset = 3 })");
    CHECK(shop.picture(draft) == rows(R"(
        #########
        #^^^^...#
        #^..^...#
        #^.~^~..#
        #^^^^...#
        #.......#
        #########)"));
    CHECK(draft.regions.at("ring") == std::vector<Rect>{{1, 1, 4, 4}});
}

TEST_CASE("noise covers about its share, and only what it is put on", "[gen]") {
    const Workshop shop;
    const gen::Draft draft = shop.build(60, 42, R"(
        { fill = "floor", rect = [1, 1, 25, 40] }, { noise = "moss", percent = 30, on = "floor" })");
    CHECK(magnitude(shop.count(draft, "moss") - 300) < 50);
    CHECK(shop.count(draft, "moss") + shop.count(draft, "floor") == 1000);
}

TEST_CASE("noise with a scale makes patches, and with a fade thins towards the edge", "[gen]") {
    const Workshop shop;
    const auto patches = [&](const std::string& steps) {
        return gen::open_areas(shop.content, shop.build(60, 40, steps).terrain).size();
    };
    CHECK(patches("{ noise = 'floor', percent = 40, scale = 6 }") * 5 <
          patches("{ noise = 'floor', percent = 40 }"));
    const Rows faded =
        shop.picture(shop.build(60, 21, "{ noise = 'floor', percent = 100, fade = 8 }"));
    CHECK(std::ranges::count(faded[1], '.') * 2 < std::ranges::count(faded[10], '.'));
}

TEST_CASE("erosion takes what has few of its kind around it", "[gen]") {
    const Workshop shop;
    CHECK(shop.picture(shop.alter(R"(
        ........
        .#..###.
        ....###.
        ....###.
        ........)",
                                  "'erode'")) == rows(R"(
        ........
        .....#..
        ....###.
        .....#..
        ........)"));
}

TEST_CASE("dilation spreads a terrain by one cell each time", "[gen]") {
    const Workshop shop;
    CHECK(shop.picture(shop.alter("....#....", "{ dilate = 'wall', at_least = 1, times = 2 }")) ==
          rows("..#####.."));
}

TEST_CASE("tunnels join every area, without digging what is kept", "[gen]") {
    Workshop shop;
    for (; shop.seed <= 5; ++shop.seed) {
        const std::string pockets = "{ noise = 'floor', percent = 20 }, { fill = 'pit', rect = "
                                    "[20, 1, 1, 15], keep = true }";
        REQUIRE_FALSE(shop.is_one_piece(shop.build(40, 20, pockets)));
        const gen::Draft draft = shop.build(40, 20, pockets + ", 'tunnels'");
        CHECK(shop.is_one_piece(draft));
        CHECK(shop.count(draft, "pit") == 15);
    }
}

TEST_CASE("a tunnel across water is a bridge", "[gen]") {
    const Workshop shop;
    CHECK(shop.picture(shop.alter("..#~~#..", "{ tunnels = 'moss', bridge = 'bridge' }")) ==
          rows("..,==,.."));
}

TEST_CASE("a loop cuts short a long way round", "[gen]") {
    const Workshop shop;
    const std::string hairpin = "{ fill = 'floor' }, { fill = 'wall', rect = [0, 4, 56, 1] }";
    const auto way_round = [&](const std::string& steps) {
        return shop.walk_from(shop.build(60, 9, hairpin + steps), {1, 1})[{1, 7}];
    };
    CHECK(way_round(", { tunnels = 'floor', loops = 4 }") * 2 < way_round(", 'tunnels'"));
}

TEST_CASE("a gap that could be seen through but not walked is opened", "[gen]") {
    const Workshop shop;
    CHECK(shop.is_one_piece(shop.alter(R"(
        .###.
        #.#.#
        ##.##)",
                                       "'trim_gaps'")));
    // Water has no corners, so these two are joined already.
    CHECK(shop.picture(shop.alter(".~ ~.", "'trim_gaps'")) == rows(".~ ~."));
}

TEST_CASE("a gap that trimming cannot open is left, and not tried for ever", "[gen]") {
    const Workshop shop;
    // A door can be walked through, but has corners of its own.
    const gen::Draft draft = shop.alter("#### #.## ##.# ####", "{ trim_gaps = 'door' }");
    CHECK(shop.cells_of(draft, "door").size() == 1);
}

TEST_CASE("islands are flooded, or only the small ones", "[gen]") {
    const Workshop shop;
    CHECK(shop.picture(shop.alter(".#..#....", "'flood_islands'")) == rows("#####...."));
    CHECK(shop.picture(shop.alter(".#..#....", "{ flood_islands = 'pit', smaller_than = 2 }")) ==
          rows("^#..#...."));
}

TEST_CASE("trees of any size can be walked round, and keep out of clearings", "[gen]") {
    Workshop shop;
    for (; shop.seed <= 5; ++shop.seed) {
        const gen::Draft draft = shop.build(50, 30, R"({ fill = "floor" },
            { trees = "cedar", percent = 100, sizes = [1, 2, 4], clearings = 2, clearing_radius = 4 })");
        const std::vector<Pos> trees = shop.cells_of(draft, "cedar");
        CHECK(shop.is_one_piece(draft));
        CHECK(least_gap(trees) == 1);
        REQUIRE(draft.regions.at("clearing").size() == 2);
        for (const Rect clearing : draft.regions.at("clearing")) {
            CHECK(std::ranges::none_of(
                trees, [&](Pos tree) { return within(clearing.centre(), tree, 4); }));
        }
    }
}

TEST_CASE("a pool has a shore all round it", "[gen]") {
    Workshop shop;
    for (; shop.seed <= 5; ++shop.seed) {
        const gen::Draft draft = shop.build(
            50, 30,
            "{ fill = 'floor' }, { water = 'deep_water', shore = 'sand', pools = 2, radius = 4 }");
        const std::vector<Pos> water = shop.cells_of(draft, "deep_water");
        CHECK(water.size() > 20);
        CHECK(std::ranges::none_of(water,
                                   [&](Pos pos) { return touches(shop, draft, pos, "floor"); }));
    }
}

TEST_CASE("vary swaps a share of one terrain for each of the others", "[gen]") {
    const Workshop shop;
    const gen::Draft draft = shop.build(
        54, 24, "{ fill = 'floor', inset = 2 }, { vary = ['moss', 'sand'], percent = 40 }");
    CHECK(magnitude(shop.count(draft, "moss") - 200) < 45);
    CHECK(magnitude(shop.count(draft, "sand") - 200) < 45);
    CHECK(shop.count(draft, "moss") + shop.count(draft, "sand") + shop.count(draft, "floor") ==
          1000);
}

TEST_CASE("scattered things keep their spacing, and to the wall if asked", "[gen]") {
    const Workshop shop;
    const gen::Draft draft = shop.build(30, 20, R"({ fill = "floor" },
        { scatter = "well", count = 6, spacing = 5, by_wall = true, region = "wellside" })");
    const std::vector<Pos> wells = shop.cells_of(draft, "well");
    CHECK(wells.size() == 6);
    CHECK(draft.regions.at("wellside").size() == 6);
    CHECK(least_gap(wells) >= 5);
    CHECK(std::ranges::all_of(wells, [&](Pos pos) { return touches(shop, draft, pos, "wall"); }));
}

TEST_CASE("scattered obstacles and hazards never block a way", "[gen]") {
    Workshop shop;
    const std::string thing = GENERATE("boulder", "stakes");
    for (; shop.seed <= 5; ++shop.seed) {
        const gen::Draft draft = shop.build(50, 25,
                                            "{ rooms = 6, door = 'door' }, { scatter = '" + thing +
                                                "', count = 60, spacing = 1 }");
        CHECK(shop.count(draft, thing) > 20);
        CHECK(shop.is_one_piece(draft));
    }
}

TEST_CASE("lights keep away from the lights that are there already", "[gen]") {
    const Workshop shop;
    const gen::Draft draft = shop.build(30, 20, R"({ fill = "floor" },
        { lights = "campfire", count = 2, spacing = 6 }, { lights = "campfire", count = 50, spacing = 6 })");
    CHECK(shop.count(draft, "campfire") > 4);
    CHECK(least_gap(shop.cells_of(draft, "campfire")) >= 6);
}

TEST_CASE("plots lie in a grid with paths between", "[gen]") {
    const Workshop shop;
    CHECK(shop.picture(shop.alter("....... ....... ....... ....... .......",
                                  "{ plots = 'pit', width = 2, height = 1 }")) == rows(R"(
        .......
        .^^.^^.
        .......
        .^^.^^.
        .......)"));
}

} // namespace andon::test
