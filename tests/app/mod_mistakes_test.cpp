// Mistakes in a mod that the built `andon-tool check` refuses, each beside its sound neighbours.
#include "base/files.hpp"
#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"

namespace andon::test {

namespace {

constexpr const char* sound = "sound";

/// A copy of the game's content, to which a test adds.
class Mod {
public:
    Mod() { folder_.copy_game_content(); }

    void write(const std::string& path, const std::string& text) const {
        folder_.write(path, text);
    }
    std::string read(const std::string& path) const {
        return read_file(folder_.path() + "/" + path, 1'000'000);
    }

    /// What `check` says once this file is written, with paths given from the mod's folder.
    std::string with(const std::string& path, const std::string& text) const {
        write(path, text);
        const CommandResult result = tool({"check", "--data-dir", folder_.path()});
        if (result.status == 0) {
            return sound;
        }
        CHECK(result.status == 1);
        return replaced(result.err, folder_.path() + "/", "");
    }

    std::string with_card(const std::string& keys) const {
        return with("data/cards/mod.toml", "[mod]\nplaces = 'cave'\n" + keys);
    }
    std::string with_items(const std::string& text) const {
        return with("data/items/mod.toml", text);
    }
    /// The quest "mod" begins with the game, at the stage "a" on line 4.
    std::string with_stages(const std::string& stages) const {
        const std::string rules = read("data/rules.toml");
        if (rules.find("'mod'") == std::string::npos) {
            write("data/rules.toml", replaced(rules, "\nquests = [", "\nquests = ['mod', "));
        }
        return with("data/quests/mod.toml", "[mod]\ntitle = 'x'\nfirst = 'a'\n" + stages);
    }
    std::string with_acts(const std::string& acts) const {
        return with_stages("stages.a = { text = 'x', ends = 'done', then = [" + acts + "] }");
    }

private:
    ScratchFolder folder_;
};

/// These two take four lines before the keys.
std::string item(const std::string& key, const std::string& keys) {
    return "[" + key + "]\nname = 'x'\nglyph = 'x'\ndescription = 'x'\n" + keys + "\n";
}

std::string monster(const std::string& key, const std::string& keys) {
    return item(key, keys + "\nfaction = 'yokai'\nhp = 1");
}

std::string stage(const std::string& name, const std::string& keys) {
    return "stages." + name + " = { text = 'x', " + keys + " }\n";
}

std::string repeated(const std::string& part, int times) {
    std::string whole;
    for (int count = 0; count < times; ++count) {
        whole += part;
    }
    return whole;
}

} // namespace

TEST_CASE("check refuses a count below zero wherever it would do harm", "[app][mistakes]") {
    const Mod mod;
    const auto escort = [&](const std::string& count) {
        return mod.with_acts("\n{ place = 'cave', monster = 'rat', escort = [\n'rat',\n"
                             "{ monster = 'rat', count = '" +
                             count + "' }] }");
    };
    CHECK_THAT(escort("1d4-2"), says(R"(data/quests/mod.toml:7: "count" can come to -1, and under )"
                                     R"("escort" it must not be less than 0)"));
    CHECK(escort("1d4-1") == sound);

    const std::string tales = mod.read("data/tales/grove.toml");
    CHECK_THAT(mod.with("data/tales/grove.toml",
                        replaced(tales, R"(wanderers = ["fox_pilgrim"])",
                                 "wanderers = [{ monster = 'rat', count = '1d2-3' }]")),
               says("data/tales/grove.toml:") && says(R"(-2, and under "wanderers")"));
    mod.write("data/tales/grove.toml", tales);

    mod.write("data/items/mod.toml", item("gem", "traits = 'loot'"));
    CHECK_THAT(mod.with_card("items = { item = 'gem', count = '1d4-2' }"),
               says(R"(data/cards/mod.toml:3: "count" can come to -1)"));
    CHECK(mod.with_card("items = { item = 'oil', count = '1d4-2' }\n"
                        "monsters = { monster = 'rat', count = '1d4-2' }") == sound);
    CHECK_THAT(mod.with("data/shops/mod.toml",
                        "[mod]\nname = 'x'\nstock = ['oil', { item = 'oil', count = '1d4-3' }]"),
               says(R"(data/shops/mod.toml:3: "count" can come to -2)"));
}

TEST_CASE("check refuses more things than can be made one by one", "[app][mistakes]") {
    const Mod mod;
    CHECK_THAT(mod.with_card("items = { item = 'katana', count = '100d10000' }"),
               says(R"(data/cards/mod.toml:3: "count" can come to 1000000, over the limit of 1000 )"
                    "items that do not stack"));
    CHECK_THAT(mod.with_card("monsters = { monster = 'rat', count = 1001 }"),
               says("mod.toml:3:") && says("limit of 1000 monsters"));
    CHECK(mod.with_card("items = [{ item = 'katana', count = 1000 }, "
                        "{ item = 'coins', count = '100d10000' }]") == sound);
    const std::string map = "map = '!'\n[legend]\n'!' = { item = 'katana', count = '100d10000' }";
    CHECK_THAT(mod.with("maps/vaults/mod.toml", map), says(R"(maps/vaults/mod.toml:3: "count")"));
    mod.write("maps/vaults/mod.toml", "map = '.'");
    CHECK_THAT(mod.with("maps/tutorial.toml", map), says(R"(maps/tutorial.toml:3: "count")"));
}

TEST_CASE("check refuses sums that would overflow", "[app][mistakes]") {
    const Mod mod;
    mod.write("data/items/mod.toml",
              item("gem", "traits = 'loot'\nprice = 100000") +
                  item("egg", "traits = 'stacks'\nlasts = 9\nleaves = 'gem'"));
    CHECK_THAT(mod.with_card("items = { item = 'gem', count = '3d10000' }"),
               says(R"(data/cards/mod.toml:3: "count" can make a pile of "gem" worth 3000000000, )"
                    "over the limit of 10000000"));
    CHECK_THAT(mod.with_card("items = { item = 'egg', count = 101 }"), says(R"(pile of "gem")"));
    mod.write("data/qualities/mod.toml", "[dear]\nname = 'x'\ndescription = 'x'\nprice = 100000");
    CHECK_THAT(mod.with_card("items = { item = 'gem', qualities = ['dear', 'dear', 'dear'] }"),
               says(R"(mod.toml:3: "qualities" bring the price of "gem" to 400000)"));
    CHECK(mod.with_card("items = { item = 'gem', count = 100 }") == sound);
    CHECK_THAT(mod.with_acts("{ give = 'gem', count = 999 }"),
               says(R"(data/quests/mod.toml:4: "count" can make a pile)"));
    CHECK_THAT(mod.with("data/monsters/mod.toml",
                        monster("miser", "carries = { item = 'gem', count = 101 }")),
               says(R"(data/monsters/mod.toml:5: "count" can make a pile)"));
}

TEST_CASE("check refuses damage that is too large, and gains below zero", "[app][mistakes]") {
    const Mod mod;
    CHECK_THAT(mod.with_acts("{ xp = -5 }"),
               says(R"(data/quests/mod.toml:4: "xp" must not be less than 0)"));
    CHECK_THAT(mod.with_acts("{ earn = -5 }"), says(R"(mod.toml:4: "earn" must not be less)"));
    CHECK_THAT(mod.with_acts("{ apply = { harm = '100d10000' } }"),
               says("mod.toml:4: the amount can come to 1000000, over the limit of 100000"));
    CHECK(mod.with_acts("{ xp = 0 }, { apply = { harm = '1d4-2' } }") == sound);
    CHECK_THAT(mod.with("data/monsters/mod.toml", monster("ogre", "attacks = '100d10000'")),
               says("data/monsters/mod.toml:5: the damage can come to 1000000"));
    CHECK_THAT(mod.with("data/monsters/mod.toml", monster("ogre", "xp = -5")),
               says(R"(data/monsters/mod.toml:5: "xp" must be a whole number from 0)"));
}

TEST_CASE("check refuses an item that multiplies by itself", "[app][mistakes]") {
    const Mod mod;
    const auto bomb = [](const std::string& keys) { return item("a", "lasts = 3\n" + keys); };
    const std::string twice = "[{ conjure = 'a' }, { conjure = 'a' }]";
    CHECK_THAT(mod.with_items(bomb("goes_off = " + twice)),
               says(R"(data/items/mod.toml:1: "a" multiplies without end)"));
    CHECK(mod.with_items(bomb("goes_off = [{ conjure = 'a' }, { conjure = 'oil' }]")) == sound);

    const auto by_chance = [&](const std::string& chance) {
        return mod.with_items(bomb("reactions = { on = 'burns_out', chance = " + chance +
                                   ", effects = " + twice + " }"));
    };
    CHECK(by_chance("50") == sound);
    const std::string outcomes[] = {
        by_chance("51"), mod.with_items(bomb("leaves = 'a'\ngoes_off = { conjure = 'a' }")),
        mod.with_items(bomb("goes_off = { conjure = 'a' }\n"
                            "reactions = { on = 'burns_out', on_self = { conjure = 'a' } }")),
        mod.with_items(bomb("goes_off = [{ conjure = 'b' }, { summon = 'rat', vessel = 'b' }]") +
                       item("b", "lasts = 3\nleaves = 'a'"))};
    for (const std::string& outcome : outcomes) {
        CHECK_THAT(outcome, says("data/items/mod.toml:") && says("multiplies without end"));
    }
    CHECK(mod.with_items(bomb("use = " + twice)) == sound);
}

TEST_CASE("check refuses a monster that multiplies when it is left alone", "[app][mistakes]") {
    const Mod mod;
    mod.write("data/items/mod.toml", item("bubble", "lasts = 5") + item("idol", ""));
    const auto splits = [&](const std::string& vessel) {
        const std::string summon = "{ summon = 'slime', vessel = '" + vessel + "' }, ";
        return mod.with("data/monsters/mod.toml",
                        monster("slime", "on_death = [" + summon + summon + "]"));
    };
    CHECK_THAT(splits("bubble"), says(R"(data/monsters/mod.toml:1: "slime" multiplies)"));
    CHECK(splits("idol") == sound);
    CHECK_THAT(mod.with("data/tales/grove.toml",
                        replaced(mod.read("data/tales/grove.toml"), "\nname = \"Fox Bride\"",
                                 "\nname = 'x'\nreactions = { on = 'each_turn', "
                                 "effects = { summon = 'rat', vessel = 'bubble' } }")),
               says("data/tales/grove.toml:") && says(R"("rat" multiplies)"));
}

TEST_CASE("check refuses stages that go round by themselves and pay", "[app][mistakes]") {
    const Mod mod;
    const std::string pays = stage("b", "next = 'a', then = { earn = 5 }");
    const std::string fetch = "verb = 'fetch', item = 'oil', where = 'cave', next = 'b'";
    const std::string loops[] = {
        stage("a", "next = 'b'") + pays,
        stage("a", "verb = 'reach', where = 'cave', next = 'b'") + pays, stage("a", fetch) + pays,
        stage("a", "ways = { to = 'b', if = { reached = 'cave' } }") + pays,
        stage("a", "next = 'b'") +
            stage("b", "next = 'a', then = [{ earn = 5 }, { advance = 'mod', to = 'b' }]")};
    for (const std::string& loop : loops) {
        CHECK_THAT(mod.with_stages(loop),
                   says(R"(data/quests/mod.toml:5: the stage "b" comes round again by itself, so )"
                        "its `earn` would repeat without end"));
    }
    CHECK_THAT(mod.with_stages(stage("a", "ways = { to = 'a', then = { xp = 1 } }")),
               says("mod.toml:4:") && says("its `xp` would repeat"));

    // A bounty, a wage, and a loop that stops.
    CHECK(mod.with_stages(stage("a", fetch) +
                          stage("b", "next = 'a', then = [{ take = 'oil' }, { earn = 5 }]")) ==
          sound);
    CHECK(mod.with_stages(stage("a", "turns = 500, late = 'b', ways = { to = 'c', if = 'hero' }") +
                          pays + stage("c", "ends = 'done'")) == sound);
    CHECK(mod.with_stages(stage("a", "next = 'b', ways = { to = 'c', if = { money = 50 } }") +
                          pays + stage("c", "ends = 'done'")) == sound);
}

TEST_CASE("check refuses a stage that nothing advances", "[app][mistakes]") {
    const Mod mod;
    const std::string stuck = R"(data/quests/mod.toml:4: nothing advances the stage "a": )";
    const std::string done = stage("b", "ends = 'done'");
    mod.write("data/monsters/mod.toml", monster("sage", "traits = 'unique'\ndialogue = 'mod'"));
    mod.write("data/cards/mod.toml",
              "[mod]\nmonsters = 'sage'\nplaces = 'cave'\ndepth = 1\nmandatory = true");
    const auto talk = [&](const std::string& choice) {
        mod.write("data/dialogue/mod.toml",
                  "[mod]\nopenings = 'n'\nnodes.n = { text = 'x', choices = { say = 'x'" + choice +
                      " } }");
        return mod.with_stages(
            stage("a", "verb = 'talk', target = 'sage', where = 'cave', next = 'b'") + done);
    };
    const std::string advance = ", then = { advance = 'mod', to = 'b' }";
    CHECK(talk(advance) == sound);
    CHECK(talk(", then = { win = 'x' }") == sound);
    CHECK_THAT(talk(advance + ", if = { quest = 'mod', at = 'b' }"), says(stuck));
    CHECK_THAT(talk(""), says(stuck + "a talk needs a choice that can `advance` the quest"));

    mod.write("data/cards/mod.toml", "");
    CHECK_THAT(mod.with_stages(stage("a", "next = 'a'")), says(stuck + "it leads only to itself"));
    CHECK_THAT(
        mod.with_stages(stage("a", "verb = 'defeat', target = 'sage', where = 'cave', next = 'b'") +
                        done),
        says(stuck + R"(nothing puts "sage" in the game)"));
    mod.write("data/items/mod.toml", item("quill", ""));
    const std::string fetch = "verb = 'fetch', item = 'quill', where = 'cave', next = 'b'";
    CHECK_THAT(mod.with_stages(stage("a", fetch) + done),
               says(stuck + R"(nothing in the game holds or gives "quill")"));
    CHECK(mod.with_stages(stage("a", fetch + ", then = { place = 'cave', item = 'quill' }") +
                          done) == sound);
}

TEST_CASE("check refuses a relic that nobody holds", "[app][mistakes]") {
    const Mod mod;
    const std::string unheld =
        R"(data/items/mod.toml:1: nothing in the game holds or gives the relic "orb")";
    CHECK_THAT(mod.with_items(item("orb", "traits = 'relic'")), says(unheld));
    CHECK_THAT(mod.with("data/monsters/mod.toml", monster("keeper", "carries = 'orb'")),
               says(unheld));
    CHECK_THAT(mod.with("data/cards/mod.toml", "[mod]\nmonsters = 'keeper'"), says(unheld));
    CHECK(mod.with_card("monsters = 'keeper'") == sound);
    // The keeper still gives the mirror, but only to a hero who has found it once.
    const auto without_mirror = [&](const std::string& file) {
        return mod.with(file, replaced(mod.read(file), R"(carries = ["relic_mirror"])", ""));
    };
    CHECK(without_mirror("data/monsters/keepers.toml") == sound);
    CHECK_THAT(without_mirror("data/monsters/bosses.toml"), says(R"(the relic "relic_mirror")"));
}

TEST_CASE("check refuses a typo in the tutorial", "[app][mistakes]") {
    const Mod mod;
    CHECK_THAT(mod.with("data/tutorial.toml",
                        replaced(mod.read("data/tutorial.toml"), "\nuntil =", "\nuntill =")),
               says("data/tutorial.toml:") && says(R"("untill" is not a known key)"));
}

TEST_CASE("check refuses deep dotted keys before they exhaust the stack", "[app][mistakes]") {
    const Mod mod;
    const auto nested = [&](const std::string& part, int parts, int tables) {
        const std::string opening = "{ " + repeated(part + ".", parts) + "a = [\n";
        return mod.with("data/cards/mod.toml",
                        "# It's deep.\na = " + repeated(opening, tables) + repeated("]}", tables));
    };
    const std::string too_deep = "data/cards/mod.toml:2: nesting is over the limit of 16";
    CHECK_THAT(nested("a", 1900, 100), says(too_deep));
    CHECK_THAT(nested("\"=\" ", 700, 100), says(too_deep));
    CHECK_THAT(nested("a", 15, 127), says(too_deep));

    CHECK_THAT(mod.with_card("region = 'a\nambience = '" + repeated("a.", 20) + "'"),
               says("data/cards/mod.toml:3:") && !says("nesting"));

    // Dots in words, comments and numbers are no part of a key.
    const std::string dots = repeated("a.", 20);
    CHECK(mod.with_card("ambience = \"\"\"\n\\\"\"\"" + dots + "\"\"\"\" # " + dots +
                        "\nregion = '" + dots + "\\'\ncount = 0.5 # " + dots) == sound);
}

} // namespace andon::test
