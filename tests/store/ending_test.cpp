#include "base/text.hpp"
#include "store/home.hpp"
#include "store/logs/log_line.hpp"
#include "store/past_runs.hpp"
#include "store/server/scores.hpp"
#include "support/catch.hpp"

#include <fmt/core.h>

namespace andon::test {
namespace {

namespace action = view::action;

void give_up(store::Run& run) {
    run.submit({action::Abandon{}, true});
    run.save();
}

std::vector<std::string> lines_of(const std::string& path) {
    std::vector<std::string> lines;
    store::each_log_line(path,
                         [&](const store::LogFields& line) { lines.emplace_back(line.line()); });
    return lines;
}

std::string first_value(const std::string& path, std::string_view key) {
    return store::LogFields{lines_of(path).at(0)}[key];
}

TEST_CASE("the end leaves a log line, a morgue and a replay, and no save", "[store]") {
    const Home home;
    const auto run = home.begin(store::Mode::debug, 77);
    run->last_screen = [] { return std::vector<std::string>{"#..@..#   "}; };
    run->submit({action::DebugVisit{"cave", 1}});
    const std::string cave = (*home.rules.content)[run->game().world().here.place].name;
    give_up(*run);

    const std::vector<store::PastRun> past = store::past_runs(home.folders, "JIRO");
    REQUIRE(past.size() == 1);
    CHECK_THAT(bytes_of(past[0].morgue),
               says("gave up") && says("\n#..@..#\n") && says("Seed 77") && says("Last messages") &&
                   says("entered " + cave) && says(run->game().knowledge().hero.pack.at(0).name));
    CHECK(store::replay(home.rules, past[0].replay).hash == hash_of(run->game()));
    CHECK(store::saved_names(home.folders).empty());
    CHECK(store::past_runs(home.folders, "Saburo").empty());

    for (const char* key :
         {"version",   "points",  "deathlev", "maxlvl", "hp",     "maxhp",    "deathdate",
          "birthdate", "role",    "name",     "death",  "turns",  "realtime", "starttime",
          "endtime",   "conduct", "achieve",  "seed",   "honour", "mode"}) {
        CAPTURE(key);
        CHECK_FALSE(first_value(home.folders.log(), key).empty());
    }
    CHECK(first_value(home.folders.log(), "flags") == "0x1");
    CHECK(first_value(home.folders.shared + "/livelog", "message") == "entered " + cave);
}

TEST_CASE("the morgue lists skills, foes and the honour ledger", "[store]") {
    content::Content content = *game_content();
    content::Table<content::SkillDef>& skills = content.table<content::SkillDef>();
    skills.keys.emplace_back("zzz");
    skills.defs.emplace_back().name = "Dozing";
    skills.defs.back().ranks.resize(3);
    Home home;
    home.rules.content = std::make_shared<content::Content>(content);
    const content::SkillRef skill = content.find<content::SkillDef>("zzz");
    const content::CreatureRef foe = content.all<content::CreatureDef>().front();
    home.begin();
    home.edit_save([&](world::World& world) {
        world.player.overcome[foe] = 3;
        world.player.standing.ledger.push_back({12, -4, "kicked a lantern"});
        if (world::Actor* hero = world.levels.at(world.here).actors.find(world.player.actor)) {
            hero->skills[skill] = 1;
        }
    });
    give_up(*home.open());
    CHECK_THAT(bytes_of(store::past_runs(home.folders).at(0).morgue),
               says("Dozing, rank 1 of 3") &&
                   says(fmt::format("{:<30}   3", capitalised(content[foe].look.name))) &&
                   says("-4  kicked a lantern"));
}

TEST_CASE("a kill at any step of the end neither revives the hero nor scores twice", "[store]") {
    const Home home;
    std::map<std::string, std::string> before;
    {
        const auto run = home.begin(store::Mode::normal);
        before = home.files();
        give_up(*run);
    }
    const store::PastRun past = store::past_runs(home.folders).at(0);
    const int steps_undone = GENERATE(1, 2, 3, 4);
    rename_file(past.replay, home.paths().journal());
    if (steps_undone >= 2) {
        overwrite(home.paths().save(), before.at(home.paths().save()));
    }
    if (steps_undone >= 3) {
        remove_file(past.morgue);
    }
    if (steps_undone >= 4) {
        remove_file(home.folders.log());
    }
    CHECK_FALSE(home.open()->has_game());
    CHECK(store::read_scores(home.folders).main.size() == 1);
    CHECK(path_exists(past.morgue));
    CHECK(path_exists(past.replay));
}

TEST_CASE("known worlds have tables of their own, and debug games have none", "[store]") {
    const Home home;
    for (const auto mode :
         {store::Mode::normal, store::Mode::seeded, store::Mode::daily, store::Mode::debug}) {
        give_up(*home.begin(mode));
    }
    const store::Scores scores = store::read_scores(home.folders);
    CHECK(lines_of(home.folders.log()).size() == 4);
    CHECK(scores.main.size() == 1);
    CHECK(scores.seeded.size() == 1);
    CHECK(scores.daily.size() == 1);
}

TEST_CASE("scores are ranked within each class, and bad lines are passed over", "[store]") {
    const Home home;
    home.scratch.write("user/xlogfile",
                       "points=5\tturns=1\tmode=normal\trole=ninja\tname=A\n"
                       "points=99999999999\tturns=1\tmode=normal\trole=ninja\tname=Big\n" +
                           std::string(100'000, 'x') +
                           "\npoints=9\tturns=1\tmode=normal\trole=sohei\tname=B\n\n"
                           "points=7\tturns=1\tmode=normal\trole=ninja\tname=\x1b[2JC\r\n");
    const store::Scores scores = store::read_scores(home.folders);
    REQUIRE(scores.main.size() == 3);
    CHECK(scores.main[0].name == "B");
    CHECK(scores.by_class.at("ninja").at(0).name == "?[2JC");
    CHECK(store::read_scores(home.folders, "sohei").main.size() == 1);
}

TEST_CASE("a value stays one field of one line", "[store]") {
    CHECK(store::LogLine{}.add("name", "a\tpoints=9\nb").add("hp", -3).text() ==
          "name=a points_9?b\thp=-3\n");
}

TEST_CASE("the whereis file follows a game from start to end", "[store]") {
    Home home;
    home.folders.status_file = home.scratch.path() + "/status/Jiro";
    const auto status = [&](std::string_view key) {
        return first_value(home.folders.shared + "/whereis/Jiro.whereis", key);
    };
    const auto run = home.begin();
    run->after_frame();
    CHECK(status("status") == "active");
    CHECK(status("seed").empty());
    run->submit({action::DebugVisit{"cave", 1}});
    run->after_frame();
    const std::string cave = run->game().knowledge().whereabouts;
    CHECK(status("place") == cave);
    CHECK(bytes_of(home.folders.status_file) == "2|L1 samurai, " + cave + "\n");
    run->save();
    CHECK(status("status") == "saved");
    give_up(*run);
    CHECK(status("status") == "quit");
}

} // namespace
} // namespace andon::test
