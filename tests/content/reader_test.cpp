#include "content/load/reader.hpp"

#include "base/failure.hpp"
#include "content/load/load.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

namespace andon::test {

namespace {

using namespace content;

template <class Def>
Def parsed(const std::string& text) {
    Def def;
    Reader{*game_content(), "mod.toml"}.read(parse_toml(text, "mod.toml"), def, {});
    return def;
}

/// A sound monster, and then something more on line 6.
CreatureDef monster_with(const std::string& line) {
    return parsed<CreatureDef>(
        "name = 'mole'\nglyph = 'm'\ndescription = 'Blind.'\nfaction = 'bandits'\nhp = 3\n" + line);
}

/// A sound recipe whose second step, on line 7, is this one.
RecipeDef recipe_with(const std::string& step) {
    return parsed<RecipeDef>(
        "width = 40\nheight = 20\nwall = 'rock'\nfloor = 'floor'\nsteps = [\n'rooms',\n" + step +
        "\n]");
}

VaultDef drawn(const std::string& text) {
    return parse_drawn_map(*game_content(), text, "mod.toml");
}

struct Fault {
    std::string text;
    std::string cause;
};

void check_faults(const auto& read, int line, const std::vector<Fault>& faults) {
    for (const Fault& fault : faults) {
        INFO(fault.text);
        CHECK_THROWS_WITH(read(fault.text),
                          says("mod.toml:" + std::to_string(line) + ": ") && says(fault.cause));
    }
}

} // namespace

TEST_CASE("a bare value stands for a table, and one element for a list", "[content]") {
    const CreatureDef mole =
        monster_with("light = 3\nattacks = '1d4'\nminds = ['track', { yield = 20 }]");
    CHECK(mole.light == Light{3});
    REQUIRE(mole.attacks.size() == 1);
    CHECK(mole.attacks[0].damage == Dice{1, 4, 0});
    REQUIRE(content::first_of<strategy::Yield>(mole.minds) != nullptr);
    CHECK(content::first_of<strategy::Yield>(mole.minds)->below == 20);
}

TEST_CASE("a step is found by its name, wherever a formatter has put that", "[content]") {
    const RecipeDef recipe = recipe_with("{ percent = 5, noise = 'rock' }");
    CHECK(std::get<step::Noise>(recipe.steps.at(1)).percent == 5);
}

TEST_CASE("a card's count may have a fraction and its depth may be one number", "[content]") {
    const auto card = parsed<CardDef>("ambience = '''\nDrip,\ndrip.\n'''\ncount = 0.29\ndepth = 2");
    CHECK(card.count.hundredths == 29);
    CHECK((card.depth.least == 2 && card.depth.most == 2));
    CHECK(card.ambience == "Drip, drip.");
}

TEST_CASE("a bad monster is reported with its file, line and cause", "[content]") {
    check_faults(monster_with, 6,
                 {
                     {"speeed = 100", R"("speeed" is not a known key. Did you mean "speed"?)"},
                     {"speed = '100'", "from 10 to 400, without quotes"},
                     {"speed = 401", "from 10 to 400"},
                     {"speed = 99.5", "must be a whole number"},
                     {"speed = 4294967396", "from 10 to 400"},
                     {"speed = 1979-05-27", "must be a whole number"},
                     {"colour = 'greeen'", R"(Did you mean "green"?)"},
                     {"colour = 3", "must be text"},
                     {"traits = ['flies', 'swimms']", R"(Did you mean "swims"?)"},
                     {"corpse = 'corps'", R"(there is no item "corps". Did you mean "corpse"?)"},
                     {"attacks = [{ damage = '1d' }]", R"(dice such as "2d6")"},
                     {"attacks = [{ verb = 'nip' }]", R"("damage" is missing)"},
                     {R"(attacks = [{ damage = 1, verb = "\u001b[2J" }])", "holds U+001B"},
                     {"minds = ['guard']", R"("guard" needs its whom)"},
                     {"minds = [{ track = 3 }]", "takes no settings"},
                     {"minds = [{}]", "must be text"},
                     {"hp = 4", "cannot redefine"},
                     {"speed = ", "Error while parsing"},
                 });
}

TEST_CASE("text that is needed may not be left empty", "[content]") {
    CHECK_THROWS_WITH(parsed<CreatureDef>("\nname = ''"),
                      says(R"(mod.toml:2: "name" must not be empty)"));
}

TEST_CASE("a misspelt key is blamed, rather than the key that it leaves missing", "[content]") {
    CHECK_THROWS_WITH(drawn("\nmpa = '#'"), says(R"(mod.toml:2: "mpa" is not a known key)"));
}

TEST_CASE("a bad recipe is reported with its file, line and cause", "[content]") {
    check_faults(recipe_with, 7,
                 {
                     {"'tunels'", R"(Did you mean "tunnels"?)"},
                     {"'noise'", R"("noise" needs its terrain)"},
                     {"{ noise = 'rok' }", R"(there is no terrain "rok")"},
                     {"{ noise = 'rock', percent = 101 }", "from 0 to 100"},
                     {"{ noise = 'rock', scale = 0 }", "from 1 to 100"},

                     {"{ fill = 'rock', rect = [1, 2, 3] }", "must be [x, y, width, height]"},
                     {"{ fill = 'rock', keep = 'yes' }", "must be true or false"},
                     {"{ vaults = [3, 1] }", "[least, most]"},
                     {"{ vaults = 1, from = 'nowhere_at_all' }", "there is no vault"},
                     {"{ trees = 'cedar', sizes = [] }", "must not be empty"},
                     {"{ vary = [] }", "must not be empty"},
                     {"{ patrols = [] }", "must not be empty"},
                     {"{ patrols = 'bandit', sentries = 1 }", "needs `sentry`"},
                     {"{ stairs = 'stairs_up', up = 'upwards' }", "Choose from north"},
                 });
    check_faults(parsed<RecipeDef>, 1,
                 {
                     {"width = 251", "from 12 to 250"},
                     {"width = 40\nheight = 20\nwall = 'rock'\nfloor = 'floor'", "or a plan"},
                 });
}

TEST_CASE("a bad card is reported with its file, line and cause", "[content]") {
    check_faults([](const std::string& line) { parsed<CardDef>("items = 'torch'\n" + line); }, 2,
                 {
                     {"cost = 0", "from 1 to"},
                     {"count = -0.5", "must be a number from 0 to 100"},
                     {"count = nan", "must be a number from 0 to 100"},
                     {"depth = [1, 2, 3]", "[least, most]"},
                     {"hours = 'dusk'", "Choose from day and night"},
                     {"places = ['caev']", "there is no place"},
                     {"after = ['no_such_card']", "there is no card"},
                     {"monsters = [{ monster = 'rat', cuont = 2 }]", R"(Did you mean "count"?)"},
                 });
    CHECK_THROWS_WITH(parsed<CardDef>("cost = 2"), says("mod.toml:1: ") && says("deals nothing"));
}

TEST_CASE("a fault in a drawing is blamed on its own row", "[content]") {
    check_faults(
        [](const std::string& row) { drawn("# A cell.\nmap = '''\n###\n" + row + "\n###\n'''"); },
        4,
        {
            {"#Z#", R"(the glyph "Z" at 1,1 is not in the legend)"},
            {"#\t#", "no tabs"},
            {"#\xc2\xb7#", "only ASCII"},
        });
}

TEST_CASE("a bad vault is reported with its file, line and cause", "[content]") {
    check_faults([](const std::string& line) { drawn("map = '#.#'\n" + line); }, 2,
                 {
                     {"legend = { ab = 'wall' }", "must be one ASCII character"},
                     {"legend = { a = { monster = 'batt' } }", "there is no monster"},
                     {"legend = { a = { text = 'Here lies {nobody}.' } }", "{detail}"},
                     {"legend = 'wall'", "must be a table"},
                     {"each = { a = '.Z' }", "glyphs that are in the legend"},
                     {"all = { a = '' }", "glyphs that are in the legend"},
                     {"weight = 0", "from 1 to 1000"},
                     {"cards = [{ card = 'no_such_card' }]", "there is no card"},
                 });
}

TEST_CASE("a drawing is padded to a rectangle, and has limits", "[content]") {
    CHECK(drawn("map = '''\n\n###  \n #\n\n'''").map.rows ==
          std::vector<std::string>{"###", " # "});
    const std::string widest(longest_drawing_side, '#');
    CHECK_NOTHROW(drawn("map = '" + widest + "'"));
    check_faults(
        drawn, 1,
        {
            {"map = '#" + widest + "'", "from 1 to 1000 cells"},
            {"map = '  '", "from 1 to 1000 cells"},
            {"", R"("map" is missing)"},
            {"map = " + std::string(20, '[') + std::string(20, ']'), "nesting is over the limit"},
            {"map = " + std::string(1000, '[') + std::string(1000, ']'), "nested"},
        });
}

TEST_CASE("a message never passes on a file's control characters", "[content]") {
    CHECK_THROWS_WITH(monster_with(R"("\u001b[2J" = 1)"), says(R"("?[2J" is not a known key)"));
}

TEST_CASE("a prefab string is words of sides and a code", "[content]") {
    const auto calls = parse_prefab_calls("NSp Er f").value();
    REQUIRE(calls.size() == 3);
    CHECK(calls[0].sides == EnumSet{Direction::north, Direction::south});
    CHECK(calls[1].code == 'r');
    CHECK(calls[2].sides.empty());
    for (const char* bad : {"E", "E r", "Xr", "r,f"}) {
        CHECK_FALSE(parse_prefab_calls(bad));
    }
}

} // namespace andon::test
