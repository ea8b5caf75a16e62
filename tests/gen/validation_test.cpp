#include "gen/validation.hpp"

#include "base/failure.hpp"
#include "gen/workshop.hpp"
#include "support/catch.hpp"

namespace andon::test {

namespace {

std::string flaw_in(const Workshop& shop, const gen::Draft& draft) {
    return gen::find_flaw(shop.content, draft, draft.stairs.front().pos).value_or("none");
}

} // namespace

TEST_CASE("stairs must be joined without harm or special means", "[gen]") {
    const Workshop shop;
    gen::Draft draft = shop.alter("<.+.<");
    CHECK(flaw_in(shop, draft) == "none");
    for (const char* obstacle : {"wall", "boulder", "deep_water", "stakes", "paper_screen"}) {
        draft.terrain[{2, 0}] = shop.content.find<content::TerrainDef>(obstacle);
        CHECK(flaw_in(shop, draft) == "the way to cave cannot be reached");
    }
}

TEST_CASE("a quest's target must be there and within reach, though other monsters need not",
          "[gen]") {
    Workshop shop;
    const auto rat = shop.content.find<content::CreatureDef>("rat");
    gen::Draft draft = shop.alter("<.#.");
    draft.creatures.push_back({rat, {3, 0}});
    CHECK(flaw_in(shop, draft) == "none");

    shop.content.table<content::CreatureDef>().defs[rat.index].traits.add(
        content::CreatureTrait::unique);
    content::QuestDef quest;
    quest.stages["hunt"] = {"", content::Verb::defeat, content::Locale{shop.key().place}, rat};
    shop.content.table<content::QuestDef>() = {{"hunt"}, {quest}};
    CHECK(flaw_in(shop, draft) == "the monster rat cannot be reached");
    CHECK_FALSE(gen::find_omission(shop.content, draft, shop.key()));
    draft.creatures.clear();
    CHECK_THAT(gen::find_omission(shop.content, draft, shop.key()).value(),
               says("needs the monster rat"));
}

TEST_CASE("a vault's mandatory card needs ground that can be reached", "[gen]") {
    Workshop shop;
    shop.define<content::CardDef>("oil = { items = 'oil' }");
    gen::Draft draft = shop.alter("<.#..");
    draft.spots.push_back({shop.content.find<content::CardDef>("oil"), {3, 0, 2, 1}, true});
    CHECK(flaw_in(shop, draft) == "the card oil has no ground that can be reached");
}

TEST_CASE("two monsters on one cell are a flaw", "[gen]") {
    const Workshop shop;
    gen::Draft draft = shop.alter("<..");
    draft.creatures.assign(2, {shop.content.find<content::CreatureDef>("rat"), {2, 0}});
    CHECK_THAT(flaw_in(shop, draft), says("shares a cell"));
}

TEST_CASE("ground that is cut off is found, unless it was kept so", "[gen]") {
    const Workshop shop;
    const gen::Draft draft =
        shop.alter("<.#.#.", "{ fill = 'floor', rect = [5, 0, 1, 1], keep = true }");
    CHECK(gen::cut_off_ground(shop.content, draft, {0, 0}) == std::vector<Pos>{{3, 0}});
}

TEST_CASE("a failed attempt is made again from another seed", "[gen]") {
    Workshop shop;
    // The noise comes after the stairs, and parts them about half the time.
    shop.set_recipe(R"(
        width = 30
        height = 12
        steps = [{ fill = "floor", rect = [1, 1, 28, 1] }, "stairs", { noise = "wall", percent = 3 }])");
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        CHECK(flaw_in(shop, gen::make_terrain(shop.content, seed, shop.key())) == "none");
    }
}

TEST_CASE("a recipe that never makes a sound level is reported with its file and the cause",
          "[gen]") {
    Workshop shop;
    shop.define<content::VaultDef>("wide = { map = '....................' }");
    const auto attempt = [&](const std::string& steps) {
        shop.set_recipe("width = 12\nheight = 12\nsteps = [" + steps + "]");
        gen::make_terrain(shop.content, 1, shop.key());
    };
    const std::string open = "{ fill = 'floor' }, 'stairs', ";
    CHECK_THROWS_WITH(attempt("'stairs'"),
                      says("maps/recipes/test.toml:") && says("no open ground for the stairs"));
    CHECK_THROWS_WITH(attempt(open + "{ fill = 'wall' }"), says("cannot be reached"));
    CHECK_THROWS_WITH(attempt(open + "{ vaults = 1, from = 'wide' }"),
                      says("no room for the vault wide"));
    CHECK_THROWS_WITH(attempt(open + "{ patrols = 'bandit' }"),
                      says("after a step that builds rooms"));
}

TEST_CASE("steps in any order, on scraps of any size, make a level or say why not", "[gen]") {
    const std::vector<std::string> steps{
        "{ fill = 'floor' }",
        "{ fill = 'moss', rect = [5, 5, 900, 900], inset = 1, outline = 2 }",
        "{ noise = 'floor', scale = 3, fade = 9 }",
        "'erode'",
        "'dilate'",
        "{ tunnels = 'floor', loops = 2 }",
        "'trim_gaps'",
        "'flood_islands'",
        "{ trees = 'cedar', sizes = [1, 6], clearings = 1 }",
        "{ water = 'deep_water', radius = [1, 40] }",
        "{ scatter = 'boulder', count = 9, by_wall = true }",
        "{ rooms = 4, door = 'door' }",
        "{ crypt = 20, door = 'door' }",
        "{ maze = 'floor', passage = 4, hedge = 4 }",
        "{ stream = 'shallows', bank = 'sand', bridge = 'bridge' }",
        "{ road = 'road', lining = 'rock' }",
        "{ plots = 'floor' }",
        "{ vaults = 2 }",
        "{ vaults = 1, in_rooms = true }",
        "{ patrols = 'rat', sentry = 'rat', sentries = 3 }",
        "{ showcase = 'oil', zone = 'public', window = 'lattice' }",
        std::string{"{ mansion = 1, room = 'tatami', veranda = 'boards', garden = 'moss', door = "
                    "'door', "} +
            "screen = 'paper_screen', window = 'lattice', railing = 'railing' }"};
    Workshop shop;
    shop.define<content::VaultDef>(
        R"(v = { places = "cave", map = "#+#\n#r#", legend.r.monster = "rat" })");
    Rng rng{1};
    const auto some_steps = [&] {
        std::string text;
        for (int count = 0; count < 3; ++count) {
            text += rng.pick(steps) + ", ";
        }
        return text;
    };
    int sound = 0;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        const std::string strip = std::to_string(rng.between(1, 20));
        const std::string prefab =
            "p = { code = 'p', strip = " + strip + ", steps = [" + some_steps() + "] }";
        const std::string recipe = "width = 22\nheight = 12\nsteps = [{ prefabs = 'Wp Np SEp p' }, "
                                   "{ fill = 'floor', inset = 4 }, 'stairs', " +
                                   some_steps() + "]";
        CAPTURE(prefab, recipe);
        shop.define<content::PrefabDef>(prefab);
        shop.set_recipe(recipe);
        try {
            world::CardTally tally;
            const gen::Draft level = gen::make_level(shop.content, seed, {shop.key()}, tally);
            CHECK(flaw_in(shop, level) == "none");
            ++sound;
        } catch (const Failure& failure) {
            CHECK_THAT(failure.what(), says("maps/recipes/test.toml:"));
        }
    }
    CHECK(sound > 30);
}

} // namespace andon::test
