// The built andon-tool, run as a script would run it.
#include "app/tool/tool.hpp"
#include "base/files.hpp"
#include "base/search.hpp"
#include "base/text.hpp"
#include "content/load/pack.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/skip.hpp"
#include "support/surroundings.hpp"

#include <nlohmann/json.hpp>

#include <cstdlib>
#include <map>

namespace andon::test {

namespace {

using Json = nlohmann::ordered_json;

/// The one JSON object that a command prints when all is well.
Json json_from(Words words) {
    words.emplace_back("--json");
    const CommandResult result = tool(words);
    REQUIRE(result.err.empty());
    REQUIRE(result.status == 0);
    REQUIRE((result.out.starts_with('{') && result.out.ends_with("}\n")));
    return Json::parse(result.out);
}

int number_at(const Json& json, const std::string& key) {
    INFO(key);
    REQUIRE(json.at(key).is_number_integer());
    return json.at(key).get<int>();
}

Words strings_at(const Json& json, const std::string& key) {
    return json.at(key).get<Words>();
}

std::string drawn(const ScratchFolder& folder, const std::string& map) {
    return folder.write("a map.toml", "map = '''\n" + map + "\n'''\n");
}

/// One game of a bot that is soon dead, with its journal left in the folder.
Json reckless_game(const ScratchFolder& folder) {
    return json_from({"bot", "--class", "sorcerer", "--seeds", "2..2", "--style", "reckless",
                      "--record", folder.path()});
}

/// What `replay --facts` prints of that game, by the name of the fact.
std::map<std::string, std::vector<Json>> facts_of_reckless_game(const ScratchFolder& folder) {
    const CommandResult result = tool({"replay", folder.path() + "/sorcerer-2.journal", "--facts"});
    REQUIRE(result.err.empty());
    REQUIRE(result.status == 0);
    std::map<std::string, std::vector<Json>> facts;
    for (const std::string_view line : split(trimmed(result.out), '\n')) {
        const Json fact = Json::parse(line);
        if (!line.starts_with("{\"turn\":") || std::next(fact.begin()).key() != "fact") {
            FAIL("a fact must begin with its turn and its name: " << line);
        }
        facts[fact.at("fact").get<std::string>()].push_back(fact);
    }
    return facts;
}

template <class Def>
bool are_keys(const Words& words) {
    return std::ranges::all_of(
        words, [](const std::string& word) { return bool{game_content()->find<Def>(word)}; });
}

} // namespace

TEST_CASE("JSON keeps its order, is safe on a terminal, and rounds its fractions", "[tool]") {
    const Json value{{"z\x1b", Json::array({"a\u009b\xff\"\u014d"})},
                     {"third", 1.0 / 3},
                     {"whole", 100.0},
                     {"count", 12'345'678}};
    CHECK(app::tool::json_text(value) ==
          "{\"z?\":[\"a??\\\"\u014d\"],\"third\":0.333333,\"whole\":100,\"count\":12345678}");
}

TEST_CASE("check counts the content", "[tool]") {
    const Json json = json_from({"check", "--data-dir", source_dir()});
    CHECK(number_at(json, "monsters") >= 80);
    // Guises and conjured things are not counted.
    CHECK(number_at(json, "items") >= 140);
    CHECK(number_at(json, "items") < std::ssize(game_content()->all<content::ItemDef>()));
    CHECK(number_at(json, "tales") == 70);
    CHECK(number_at(json, "great_tales") == 30);
    CHECK(number_at(json, "vaults") == std::ssize(game_content()->all<content::VaultDef>()));
    CHECK(number_at(json, "quests") == std::ssize(game_content()->all<content::QuestDef>()));
    CHECK(number_at(json, "spells") == std::ssize(game_content()->all<content::SpellDef>()));
}

TEST_CASE("duel, bot and tune give their figures, and a bot's game replays", "[tool]") {
    const Json duel = json_from({"duel", "samurai", "rat", "rat", "--runs", "20", "--seed", "3"});
    CHECK(number_at(duel, "victory") + number_at(duel, "defeat") + number_at(duel, "draw") == 20);
    CHECK(number_at(duel, "turns") >= 20);
    CHECK(tool({"duel", "samurai", "rta"}).status == 2);

    const ScratchFolder folder;
    const Json bot = json_from({"bot", "--class", "ninja", "--seeds", "1..1", "--style", "reckless",
                                "--record", folder.path()});
    CHECK(number_at(bot, "wins") + number_at(bot, "deaths") + number_at(bot, "stuck") == 1);
    CHECK(number_at(json_from({"replay", folder.path() + "/ninja-1.journal"}), "commands") > 0);

    const Json tuned = json_from({"tune", "bandit", "bandit_ronin", "--vary",
                                  "monster.bandit.hp=1..200", "--target", "50", "--runs", "20"});
    const Json& change = tuned.at("changes").at(0);
    CHECK(number_at(change, "to") > number_at(change, "from"));
    CHECK(tool({"tune", "rat", "rat", "--vary", "monster.rat.hp", "--target", "50"}).status == 2);
}

TEST_CASE("replay prints the true facts, one object to a line", "[tool][facts]") {
    const ScratchFolder folder;
    const Json run = reckless_game(folder).at("runs").at(0);
    const auto facts = facts_of_reckless_game(folder);

    const Json& move = facts.at("moved").front();
    CHECK(move.at("from") != move.at("to"));
    CHECK(are_keys<content::CreatureDef>({move.at("who").at("kind").get<std::string>()}));
    CHECK(number_at(facts.at("wounded").back(), "damage") > 0);
    CHECK(facts.at("wounded").back().at("cause").at("means").is_string());
    const Json& death = facts.at("died").back();
    CHECK(death.at("who").at("hero") == true);
    CHECK(number_at(death, "turn") == number_at(run, "turns"));
    // The hero is never shown one of these.
    CHECK(facts.contains("attack_begun"));
}

TEST_CASE("bot lists its runs, which agree with their facts", "[tool][facts]") {
    const ScratchFolder folder;
    const Json bot = reckless_game(folder);
    REQUIRE(bot.at("runs").size() == 1);
    const Json& run = bot.at("runs").at(0);
    const auto facts = facts_of_reckless_game(folder);
    CHECK(number_at(run, "seed") == 2);
    CHECK(number_at(run, "turns") == number_at(bot, "turns"));
    CHECK(run.at("end") == "death");
    const Json& ending = facts.at("run_ended").at(0);
    // A source is named with its kind, as in "condition.poisoned".
    const auto blamed =
        ending.at(ending.at("killer").is_null() ? "source" : "killer").get<std::string>();
    CHECK(run.at("killer") == split(blamed, '.').back());

    Words places{"province"};
    for (const Json& entry : facts.at("level_entered")) {
        const auto place = entry.at("level").at("place").get<std::string>();
        if (!contains(places, place)) {
            places.push_back(place);
        }
    }
    CHECK(strings_at(run, "places") == places);
    CHECK(run.at("place") == facts.at("level_entered").back().at("level").at("place"));
    CHECK(strings_at(run, "tales").size() ==
          (facts.contains("tale_walks") ? facts.at("tale_walks").size() : 0));
    CHECK_FALSE(run.at("gear").empty());
    for (const std::string& key : strings_at(run, "gear")) {
        CHECK((are_keys<content::ItemDef>({key}) || are_keys<content::QualityDef>({key})));
    }
    CHECK_FALSE(run.at("foes").empty());
    CHECK(are_keys<content::CreatureDef>(strings_at(run, "foes")));

    CHECK((number_at(run, "waits") > 0) == (facts.contains("waited") || facts.contains("slept")));
    CHECK(number_at(run, "hunted") > 0);
    CHECK(number_at(run, "hunted") < number_at(run, "turns"));
    CHECK(number_at(run, "hunted_by_both") <= number_at(run, "hunted"));
}

TEST_CASE("a game that another compiler's build recorded plays the same here", "[tool]") {
    const char* journal = std::getenv("ANDON_OTHER_BUILDS_REPLAY");
    if (journal == nullptr) {
        skip("ANDON_OTHER_BUILDS_REPLAY names no journal");
        return;
    }
    CHECK(number_at(json_from({"replay", journal}), "commands") > 0);
}

TEST_CASE("a broken file fails with its line, and the old pack is left alone", "[tool]") {
    const ScratchFolder folder;
    folder.copy_game_content();
    const std::string broken = folder.write("data/cards/mod.toml", "[mod]\nitems = 'torhc'");
    const std::string pack = folder.write("pack", "old");
    for (Words words : {Words{"check"}, Words{"compile", pack}}) {
        words.insert(words.end(), {"--data-dir", folder.path()});
        const CommandResult result = tool(words);
        CHECK(result.status == 1);
        CHECK(result.out.empty());
        CHECK_THAT(result.err, says(broken + ":2: there is no item \"torhc\""));
    }
    CHECK(read_file(pack, 10) == "old");
}

TEST_CASE("check reports a typo in the tutorial at its line", "[tool]") {
    const ScratchFolder folder;
    folder.copy_game_content();
    const std::string path = folder.write("data/tutorial.toml", "\nclas = 'sohei'");
    const CommandResult result = tool({"check", "--data-dir", folder.path()});
    CHECK(result.status == 1);
    CHECK_THAT(result.err, says(path + ":2: ") && says("Did you mean \"class\"?"));
}

TEST_CASE("check and survey fail on a recipe that is well formed but makes nothing", "[tool]") {
    const ScratchFolder folder;
    folder.copy_game_content();
    folder.write("maps/recipes/cave.toml",
                 "width = 20\nheight = 20\nwall = 'rock'\nfloor = 'floor'\nsteps = 'stairs'");
    const CommandResult check = tool({"check", "--data-dir", folder.path()});
    CHECK(check.status == 1);
    CHECK_THAT(check.err, says("maps/recipes/cave.toml:1: "));
    const CommandResult survey = tool({"survey", "--seeds", "1..1", "--campaign", "first_edition",
                                       "--json", "--data-dir", folder.path()});
    CHECK(survey.status == 1);
    CHECK(number_at(Json::parse(survey.out), "invalid") == 1);
}

TEST_CASE("compile writes the pack that the build made", "[tool]") {
    const ScratchFolder folder;
    const std::string path = folder.path() + "/pack";
    const Json json = json_from({"compile", path, "--data-dir", source_dir()});
    const std::string pack = read_file(path, content::largest_pack);
    CHECK(number_at(json, "bytes") == std::ssize(pack));
    CHECK((pack == read_file(build_dir() + "/andon.pack", content::largest_pack)));
}

TEST_CASE("sight stops at walls, doors and boulders, and at its radius", "[tool]") {
    const ScratchFolder folder;
    const auto visible = [&](const std::string& map, Words more = {}) {
        more.insert(more.begin(), {"sight", drawn(folder, map), "--from", "2,0"});
        return strings_at(json_from(more), "visible");
    };
    CHECK(visible(".+..~'0.") == Words{"01111110"});
    CHECK(visible(".#......", {"--radius", "2"}) == Words{"01111000"});
    CHECK(visible(std::string(900, '.')) == Words{std::string(900, '1')});
}

TEST_CASE("route takes its costs and its corner rule from the flags", "[tool]") {
    const ScratchFolder folder;
    const auto distances = [&](Words more) {
        more.insert(more.begin(), {"route", drawn(folder, ".#.#.\n...#."), "--from", "0,0"});
        return json_from(more).at("distance").dump();
    };
    CHECK(distances({}) == "[[0,-1,4,-1,-1],[1,2,3,-1,-1]]");
    CHECK(distances({"--costs", "5,7", "--cut-corners"}) == "[[0,-1,14,-1,-1],[5,7,12,-1,-1]]");
}

TEST_CASE("map gives rows, stairs and walkable cells that agree with each other", "[tool]") {
    const Json json = json_from({"map", "crypt", "--depth", "2", "--seed", "5"});
    const Words rows = strings_at(json, "rows");
    const Words walkable = strings_at(json, "walkable");
    REQUIRE(walkable.size() == rows.size());
    CHECK(walkable.front() == std::string(rows.front().size(), '0'));
    const Json& stair = json.at("stairs").at(0);
    const int x = stair.at(0).get<int>();
    const int y = stair.at(1).get<int>();
    CHECK(rows.at(y).at(x) == '<');
    CHECK(walkable.at(y).at(x) == '1');
    CHECK(
        tool({"map", "crypt", "--depth", "2", "--seed", "5"}).out.starts_with(joined(rows, "\n")));
}

TEST_CASE("map shows each step, and uses no colour in a pipe", "[tool]") {
    const std::string text = tool({"map", "cave", "--seed", "5", "--steps"}).out;
    CHECK_THAT(text, says(". tunnels\n") && says(". stairs\n") && !says("\x1b"));
}

TEST_CASE("survey and decks give their figures, the same for any number of jobs", "[tool]") {
    const Json survey = json_from({"survey", "--seeds", "3..4"});
    CHECK(number_at(survey, "levels") == 2 * 21);
    CHECK(number_at(json_from({"survey", "--seeds", "3..3", "--campaign", "first_edition"}),
                    "levels") == 23);
    CHECK(number_at(survey, "invalid") == 0);
    CHECK(json_from({"survey", "--seeds", "3..4", "--jobs", "3"}).dump() == survey.dump());

    const Json decks = json_from({"decks", "cave", "--seeds", "1..4"});
    const Json& depth = decks.at("depths").at(0);
    CHECK(number_at(depth, "depth") == 1);
    const Json& card = depth.at("cards").at(0);
    CHECK(card.at("key").is_string());
    CHECK(card.at("share").get<double>() > 0);
    CHECK(number_at(card, "p10") <= number_at(card, "p50"));
    CHECK(number_at(card, "p50") <= number_at(card, "p90"));
    CHECK(json_from({"decks", "cave", "--seeds", "1..4", "--jobs", "3"}).dump() == decks.dump());
}

TEST_CASE("every command has its help", "[tool]") {
    const std::string overview = tool({"--help"}).out;
    for (const std::string command :
         {"check", "compile", "sight", "route", "map", "survey", "decks"}) {
        const CommandResult help = tool({command, "--help"});
        CHECK(help.status == 0);
        CHECK_THAT(help.out,
                   says("Usage: andon-tool " + command) && says("--data-dir") && says("--json"));
        CHECK_THAT(overview, says("  " + command));
    }
}

TEST_CASE("wrong usage exits with 2 and names what is wrong", "[tool]") {
    const ScratchFolder folder;
    const std::string file = drawn(folder, "...");
    const std::vector<std::pair<Words, std::string>> mistakes{
        {{}, "a command is needed"},
        {{"survy"}, "Did you mean \"survey\"?"},
        {{"check", "--frobnicate"}, "frobnicate"},
        {{"compile"}, "OUT"},
        {{"sight", file}, "--from"},
        {{"sight", file, "--from", "1"}, "--from"},
        {{"sight", file, "--from", "3,0"}, "outside the map"},
        {{"sight", file, "--from", "0,0", "--radius", "-1"}, "--radius"},
        {{"route", file, "--from", "0,0", "--costs", "0,1"}, "--costs"},
        {{"map", "cave"}, "--seed"},
        {{"map", "cavee", "--seed", "1"}, "Did you mean \"cave\"?"},
        {{"map", "cave", "--seed", "1", "--depth", "9"}, "--depth"},
        {{"map", "cave", "crypt", "--seed", "1"}, "crypt"},
        {{"survey", "--seeds", "9..1"}, "--seeds"},
        {{"survey", "--seeds", "0..18446744073709551615"}, "--seeds"},
        {{"decks", "cave", "--seeds", "1..2", "--jobs", "0"}, "--jobs"},
    };
    for (const auto& mistake : mistakes) {
        INFO(joined(mistake.first, " "));
        const CommandResult result = tool(mistake.first);
        CHECK(result.status == 2);
        CHECK(result.out.empty());
        CHECK_THAT(result.err, says(mistake.second));
    }
}

TEST_CASE("a map that cannot be read is a failure, not wrong usage", "[tool]") {
    const CommandResult result = tool({"sight", "absent.toml", "--from", "0,0"});
    CHECK(result.status == 1);
    CHECK_THAT(result.err, says("cannot read absent.toml"));
}

} // namespace andon::test
