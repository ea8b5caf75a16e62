#include "gen/workshop.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

namespace andon::test {

TEST_CASE("a prefab takes a strip from its side and hands on the rest", "[gen]") {
    Workshop shop;
    shop.define<content::PrefabDef>(R"(
        water = { code = "w", strip = 2, steps = [{ fill = "deep_water" }] }
        pits = { code = "p", strip = 1, steps = [{ fill = "pit" }] }
        land = { code = "l", steps = [{ fill = "floor" }] })");
    const auto made = [&](const std::string& codes) {
        return shop.picture(shop.alter("##### ##### #####", "{ prefabs = '" + codes + "' }"));
    };
    CHECK(made("Ew Np l") == rows(R"(
        ^^^~~
        ...~~
        ...~~)"));
    CHECK(made("l SWw") == rows(R"(
        .....
        ~~...
        ~~...)"));
    // Nothing is left for the land.
    CHECK(made("Nw Nw l") == rows("~~~~~ ~~~~~ ~~~~~"));
}

TEST_CASE("a prefab's cards are confined to its strip", "[gen]") {
    Workshop shop;
    shop.define<content::CardDef>("torch = { items = 'torch' }");
    shop.define<content::PrefabDef>(
        "yard = { code = 'y', strip = 4, steps = [{ fill = 'floor' }], cards = ['torch'] }");
    const gen::Draft draft = shop.build(20, 10, "{ prefabs = 'Ey' }");
    CHECK(draft.spots.at(0).area == Rect{16, 0, 4, 10});
    CHECK(draft.spots.at(0).mandatory);
}

TEST_CASE("a river parts the land, but for the bridge where a road meets it", "[gen]") {
    Workshop shop;
    shop.define<content::PrefabDef>(R"(
        rest = { code = "x", strip = 10, steps = [] }
        road = { code = "p", steps = [{ road = "road" }] }
        river = { code = "r", strip = 7, steps = [{ stream = "deep_water", bank = "sand", bridge = "bridge" }] })");
    for (; shop.seed <= 10; ++shop.seed) {
        CHECK_FALSE(
            shop.is_one_piece(shop.build(30, 20, "{ fill = 'floor' }, { prefabs = 'Ex Er' }")));
        const gen::Draft crossed =
            shop.build(30, 20, "{ fill = 'floor' }, { prefabs = 'EWp Ex Er' }");
        CHECK(shop.count(crossed, "bridge") > 0);
        CHECK(shop.walk_from(crossed, {1, 10})[{28, 10}] != unreachable);
    }
}

TEST_CASE("a road joins the middles of the sides it is given", "[gen]") {
    Workshop shop;
    shop.define<content::PrefabDef>(
        "road = { code = 'p', steps = [{ road = 'road', lining = 'rock' }] }");
    for (; shop.seed <= 10; ++shop.seed) {
        const gen::Draft draft = shop.build(20, 20, "{ prefabs = 'NEp' }");
        CHECK(shop.is_one_piece(draft));
        CHECK(shop.count(draft, "rock") > 0);
        const std::vector<Pos> road = shop.cells_of(draft, "road");
        CHECK((contains(road, Pos{10, 1}) && contains(road, Pos{18, 10})));
        CHECK_FALSE((contains(road, Pos{10, 18}) || contains(road, Pos{1, 10})));
    }
}

TEST_CASE("each of the game's prefabs does something, and stays inside its strip", "[gen]") {
    Workshop shop;
    shop.content = *game_content();
    const std::string ground = "{ fill = 'floor', rect = [0, 16, 80, 9] }, { fill = 'grass', rect "
                               "= [0, 0, 80, 12] }, { fill = 'boards', rect = [0, 12, 80, 4] }";
    const gen::Draft before = shop.build(80, 34, ground);
    for (const content::PrefabDef& prefab : shop.content.table<content::PrefabDef>().defs) {
        const gen::Draft after =
            shop.build(80, 34, ground + ", { prefabs = 'W" + prefab.code + "' }");
        const Rect allowed =
            prefab.strip > 0 ? after.area().strip(Direction::west, prefab.strip) : after.area();
        Grid<content::TerrainRef> outside = after.terrain;
        for (const Pos pos : allowed.clipped(after.area().grown(-1))) {
            outside[pos] = before.terrain[pos];
        }
        CAPTURE(prefab.code);
        CHECK_FALSE(after.terrain == before.terrain);
        CHECK(outside == before.terrain);
    }
}

} // namespace andon::test
