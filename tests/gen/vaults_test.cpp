#include "gen/stamp.hpp"
#include "gen/workshop.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

#include <set>

namespace andon::test {

namespace {

using content::VaultDef;

std::set<Rows> ways_it_lies(const std::string& settings) {
    Workshop shop;
    shop.define<VaultDef>("[v]\nplaces = 'cave'\nmap = \"^~0\\n&=+\"\n" + settings);
    std::set<Rows> ways;
    for (; shop.seed <= 80; ++shop.seed) {
        const gen::Draft draft = shop.build(12, 12, "'vaults'");
        const Rect place = draft.regions.at("v").at(0);
        Rows cut(place.height);
        for (const Pos pos : place) {
            cut[pos.y - place.y] += shop.content[draft.terrain[pos]].look.glyph;
        }
        ways.insert(cut);
    }
    return ways;
}

gen::Draft alone(const Workshop& shop) {
    return gen::draft_of_drawing(shop.content, shop.content.table<VaultDef>().defs.at(0),
                                 shop.seed);
}

} // namespace

TEST_CASE("a vault is turned and mirrored, unless it says not", "[gen]") {
    CHECK(ways_it_lies("").size() == 8);
    CHECK(ways_it_lies("rotate = false") == std::set{rows("^~0 &=+"), rows("0~^ +=&")});
    CHECK(ways_it_lies("mirror = false") ==
          std::set{rows("^~0 &=+"), rows("&^ =~ +0"), rows("+=& 0~^"), rows("0+ ~= ^&")});
    CHECK(ways_it_lies("rotate = false\nmirror = false").size() == 1);
}

TEST_CASE("a vault's monsters, drawn or dealt, sleep and face as drawn however it lies", "[gen]") {
    Workshop shop;
    shop.define<content::CardDef>(
        "rat = { monsters = [{ monster = 'rat', asleep = false }], places = 'cave' }");
    shop.define<VaultDef>(R"(
        [v]
        places = "cave"
        map = "a..\nb&."
        legend.a = { monster = "bandit", asleep = true, facing = "south-east" }
        legend.b = { deal = "monsters", asleep = true, facing = "east" })");
    for (; shop.seed <= 30; ++shop.seed) {
        gen::Draft draft = shop.build(12, 12, "'vaults'");
        world::CardTally tally;
        Rng rng{shop.seed};
        gen::furnish(shop.content, {shop.key()}, tally, rng, draft);
        REQUIRE(draft.creatures.size() == 2);
        for (const gen::CreatureSpawn& creature : draft.creatures) {
            CHECK(creature.asleep == true);
            CHECK(creature.pos + creature.facing.value() == shop.cells_of(draft, "campfire").at(0));
        }
    }
}

TEST_CASE("a substitution is made cell by cell, or for all alike", "[gen]") {
    Workshop shop;
    const auto outcomes = [&](const std::string& kind) {
        shop.define<VaultDef>("[v]\nmap = 'xx'\n" + kind + " = { x = '^~' }");
        std::set<std::string> seen;
        for (shop.seed = 1; shop.seed <= 40; ++shop.seed) {
            seen.insert(shop.picture(alone(shop)).at(0));
        }
        return seen;
    };
    CHECK(outcomes("each") == std::set<std::string>{"^^", "^~", "~^", "~~"});
    CHECK(outcomes("all") == std::set<std::string>{"^^", "~~"});
}

TEST_CASE("a detail is the same throughout a vault, and differs between games", "[gen]") {
    Workshop shop;
    shop.define<VaultDef>(R"(
        [v]
        map = "ab"
        legend.a = { monster = "bandit", name = "{man}" }
        legend.b = { text = "Here lives {man}." })");
    std::set<std::string> names;
    for (; shop.seed <= 10; ++shop.seed) {
        const gen::Draft draft = alone(shop);
        CHECK(draft.inscriptions.at({1, 0}) == "Here lives " + draft.creatures.at(0).name + ".");
        names.insert(draft.creatures.at(0).name);
    }
    CHECK(names.size() > 2);
}

TEST_CASE("a vault is built of the level's own materials, and a space leaves a cell be", "[gen]") {
    Workshop shop;
    shop.materials.wall = shop.content.find<content::TerrainDef>("thicket");
    shop.define<VaultDef>("v = { places = 'cave', map = '# .' }");
    const gen::Draft draft = shop.build(12, 12, "{ fill = 'moss' }, 'vaults', { fill = 'sand' }");
    CHECK(shop.count(draft, "thicket") == 44 + 1);
    CHECK(shop.count(draft, "moss") == 1);
}

TEST_CASE("vaults are chosen by place, depth and weight, and none twice on a level", "[gen]") {
    Workshop shop;
    shop.define<VaultDef>(R"(
        common = { places = "cave", map = "^", weight = 90 }
        rare = { places = "cave", map = "~", weight = 10 }
        deep = { places = "cave", map = "0", depth = [2, 3] }
        abroad = { places = "crypt", map = "&" })");
    CHECK(shop.build(30, 20, "{ vaults = 9 }").vaults.size() == 2);
    int rare = 0;
    for (; shop.seed <= 200; ++shop.seed) {
        rare += shop.count(shop.build(12, 12, "'vaults'"), "deep_water");
    }
    CHECK((rare > 5 && rare < 40));
    CHECK(shop.count(shop.build(12, 12, "{ vaults = 1, from = 'abroad' }"), "campfire") == 1);
    CHECK(shop.build(12, 12, "{ vaults = 1, chance = 0 }").vaults.empty());
}

TEST_CASE("tunnels lead from each of a vault's doors, and spare its walls", "[gen]") {
    Workshop shop;
    shop.define<VaultDef>(
        R"(v = { places = "cave", map = "XXXXX\n+...+\nXXXXX", legend = { X = "rock" } })");
    for (; shop.seed <= 10; ++shop.seed) {
        const gen::Draft draft = shop.build(40, 20, "{ rooms = 2 }, 'vaults', 'tunnels'");
        CHECK(shop.is_one_piece(draft));
        CHECK(shop.count(draft, "rock") == 10);
        for (const Pos door : shop.cells_of(draft, "door")) {
            CHECK(std::ranges::count_if(straight_directions, [&](Direction way) {
                      return draft.terrain[door + way] == shop.materials.floor;
                  }) == 2);
        }
    }
}

TEST_CASE("a vault in a room leaves a way all round it", "[gen]") {
    Workshop shop;
    shop.define<VaultDef>(R"(v = { places = "cave", map = "^^^\n^^^\n^^^" })");
    const auto in_rooms = [&](const std::string& side) {
        return shop.build(40, 20,
                          "{ rooms = 3, width = " + side + ", height = " + side +
                              " }, { vaults = 1, in_rooms = true }");
    };
    CHECK(in_rooms("4").vaults.empty());
    CHECK(shop.count(in_rooms("5"), "pit") == 9);
    CHECK(shop.is_one_piece(in_rooms("5")));
}

TEST_CASE("the game has at least seventy vaults, no two of them drawn alike", "[gen]") {
    const std::vector<VaultDef>& vaults = game_content()->table<VaultDef>().defs;
    std::set<Rows> drawings;
    for (const VaultDef& vault : vaults) {
        drawings.insert(vault.map.rows);
    }
    CHECK(drawings.size() >= 70);
    CHECK(drawings.size() == vaults.size());
}

} // namespace andon::test
