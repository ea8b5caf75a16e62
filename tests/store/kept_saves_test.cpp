// The games in saves/ were stored by released versions. Whatever changes, they must open whole.
#include "base/hash.hpp"
#include "base/text.hpp"
#include "sim/bot_game.hpp"
#include "store/home.hpp"
#include "store/save/content_keys.hpp"
#include "support/catch.hpp"
#include "terminal/game_process.hpp"

#include <fmt/core.h>

namespace andon::test {
namespace {

using content::Content;

struct Moment {
    const char* name;
    const char* role;
    int percent; ///< Of the turns that the bot took to win.
};
constexpr std::array moments{Moment{"start", "ninja", 0}, Moment{"middle", "sorcerer", 50},
                             Moment{"end", "samurai", 92}};

/// A format is frozen, and gets its folder in saves/, when a version that writes it is released.
std::vector<unsigned> released_formats() {
    std::vector<unsigned> formats{1};
    for (unsigned format = 2; format <= store::save_format; ++format) {
        if (is_folder(fmt::format("{}/saves/format-{}", source_dir(), format))) {
            formats.push_back(format);
        }
    }
    return formats;
}

std::string account_of_hero(const Content& content, const world::World& world) {
    const world::Player& player = world.player;
    const world::Actor& hero = *world.levels.at(world.here).actors.find(player.actor);
    std::string text = fmt::format(
        "{}, {} of level {}, seed {}\nturn {}, {} lanterns, in {} {} at {},{}\n"
        "hp {}/{}, ki {}, xp {}, money {}, honour {} from {} deeds, {} kills, {} messages\n",
        hero.name, content.key(player.role), player.level, world.seed, world.now.whole_turns(),
        world.lanterns, content.key(world.here.place), world.here.depth, hero.pos.x, hero.pos.y,
        hero.hp, hero.max_hp, hero.ki, player.xp, player.money, player.standing.honour,
        player.standing.ledger.size(), player.statistics.kills, player.messages.size());
    for (const world::Item& item : hero.pack) {
        text += fmt::format("{}: {} {}{}{}\n",
                            view::is_pack_letter(item.letter) ? fmt::format("pack {}", item.letter)
                                                              : "pouch",
                            item.count, content.key(item.kind), item.worn ? ", worn" : "",
                            item.deadline ? ", lit" : "");
    }
    for (const auto& [skill, rank] : hero.skills) {
        text += fmt::format("skill {}: {}\n", content.key(skill), rank);
    }
    for (const auto& [kind, appearance] : world.appearances) {
        text += fmt::format("guise of {}: {}\n", content.key(kind), content.key(appearance));
    }
    return text;
}

std::string account_of_story(const Content& content, const world::StoryState& story) {
    std::string text;
    for (const auto& [quest, state] : story.quests) {
        text += fmt::format("quest {}: {}, after [{}]\n", content.key(quest), state.stage,
                            joined(state.passed, " "));
    }
    for (const auto& [tale, state] : story.tales) {
        text += fmt::format("tale {}: {}\n", content.key(tale), name_of(state));
    }
    for (const std::string& flag : story.flags) {
        text += fmt::format("flag {}\n", flag);
    }
    return text;
}

std::string account_of_levels(const Content& content, const world::World& world) {
    std::string text;
    std::map<std::string, int> census;
    for (const auto& [key, level] : world.levels) {
        const view::LevelMemory& memory = world.player.atlas.at(key);
        int remembered = 0;
        for (const Pos pos : level.area()) {
            remembered += memory.terrain[pos] ? 1 : 0;
            ++census["terrain " + content.key(level.terrain_at(pos))];
        }
        for (const world::Actor* actor : level.actors.all()) {
            ++census["creature " + content.key(actor->kind)];
        }
        for (const auto& pile : level.piles) {
            for (const world::Item& item : pile.second) {
                census["lying " + content.key(item.kind)] += item.count;
            }
        }
        text += fmt::format("level {} {}: {} creatures, {} piles, {} cells remembered\n",
                            content.key(key.place), key.depth, level.actors.all().size(),
                            level.piles.size(), remembered);
    }
    for (const auto& [what, count] : census) {
        text += fmt::format("{}: {}\n", what, count);
    }
    return text;
}

/// Only what was stored, and by key, so that no change of balance or of order alters it.
std::string account_of(const Content& content, const world::World& world) {
    return account_of_hero(content, world) + account_of_story(content, world.story) +
           account_of_levels(content, world);
}

std::string footing_of(const Content& content, content::VaultRef vault) {
    return fmt::format("{} is drawn as {:016x}", content.key(vault),
                       hash_text(joined(content[vault].map.rows, "\n")));
}

/// What saves count on in the content, beyond what they hold. A line may be added, but not lost.
std::vector<std::string> footings_in(const Content& content) {
    std::vector<std::string> lines;
    for (const auto& [noun, keys] : store::key_tables(content)) {
        constexpr std::array never_saved{"prefab", "recipe", "term", "theme", "voice"};
        for (const std::string& key :
             contains(never_saved, noun) ? std::vector<std::string>{} : keys) {
            lines.push_back(fmt::format("{}.{}", noun, key));
        }
    }
    for (const content::QuestRef quest : content.all<content::QuestDef>()) {
        for (const auto& stage : content[quest].stages) {
            lines.push_back(fmt::format("stage.{}.{}", content.key(quest), stage.first));
        }
    }
    for (const content::PlaceRef place : content.all<content::PlaceDef>()) {
        lines.push_back(fmt::format("{} is {} deep", content.key(place), content[place].depths()));
    }
    for (const content::PrefabRef prefab : content.all<content::PrefabDef>()) {
        lines.push_back(
            fmt::format("the code {} is {}", content[prefab].code, content.key(prefab)));
    }
    for (const content::Site& site :
         content[content[content.overworld].levels.front()].plan.value().sites) {
        lines.push_back(footing_of(content, site.vault));
    }
    for (int index = 0; const auto& season : content.tuning.clock.seasons) {
        lines.push_back(fmt::format("season {} is {}", index++, season.name));
    }
    return lines;
}

std::string footings_file(unsigned format) {
    return kept_save(format, "footings").stem + ".txt";
}

std::vector<std::string_view> sorted_lines(const std::string& text) {
    std::vector<std::string_view> lines = split(text, '\n');
    std::ranges::sort(lines);
    return lines;
}

void let_bot_play(store::Run& run, int until_turn, std::uint64_t seed) {
    bot::Bot player{bot::PlayStyle::careful, seed};
    while (run.game().knowledge().calendar.turn < until_turn && !run.game().world().ending) {
        if (!std::holds_alternative<view::Accepted>(run.submit(player.next(run.game())))) {
            wait_turns(run, 1);
        }
    }
}

TEST_CASE("a save of every released format holds what it held", "[store][kept]") {
    const unsigned format = GENERATE(from_range(released_formats()));
    const Moment moment = GENERATE(from_range(moments));
    CAPTURE(format, moment.name);
    const store::SavePaths kept = kept_save(format, moment.name);
    const std::string found = account_of(
        *game_content(), store::decode_snapshot(*game_content(), bytes_of(kept.save())).world);
    const std::string expected = bytes_of(kept.stem + ".txt");
    CHECK(sorted_lines(found) == sorted_lines(expected));
}

TEST_CASE("a save of every released format plays on, and saves again", "[store][kept]") {
    constexpr int turns_played = 100;
    const unsigned format = GENERATE(from_range(released_formats()));
    const Moment moment = GENERATE(from_range(moments));
    CAPTURE(format, moment.name);
    Home home;
    home.copy_kept_save(format, moment.name);
    home.toughen_hero();
    const int goal = home.turn() + turns_played;
    std::uint64_t hash = 0;
    {
        const auto run = home.open();
        // Any damage, loss or missing journal would be told here.
        CHECK(news_in(run->preface()).empty());
        let_bot_play(*run, goal, 1);
        hash = hash_of(run->game());
        run->save();
    }
    CHECK(home.turn() >= goal);
    CHECK(home.hash() == hash);

    GameProcess process{andon(home, {"--name", home.name})};
    CHECK(process.await_map() == home.turn());
    CHECK(process.save_and_exit() == 0);
}

TEST_CASE("the content keeps or retires all that released saves count on", "[store][kept]") {
    std::vector<std::string> today = footings_in(*game_content());
    // A site's old drawing need only be kept, not used.
    for (const content::VaultRef vault : game_content()->all<content::VaultDef>()) {
        today.push_back(footing_of(*game_content(), vault));
    }
    const std::string then = bytes_of(footings_file(GENERATE(from_range(released_formats()))));
    std::string lost;
    for (const std::string_view line : split(trimmed(then), '\n')) {
        if (!contains(today, line) && !game_content()->retired.contains(std::string{line})) {
            lost.append(line).append("\n");
        }
    }
    INFO("See \"Changing it\" in docs/developing/saves.md. These are lost:\n" << lost);
    CHECK(lost.empty());
}

TEST_CASE("make the games for saves/ in the present format", "[.keep-saves]") {
    for (const Moment& moment : moments) {
        const store::SavePaths kept = kept_save(store::save_format, moment.name);
        INFO("Those of a released format are never made again");
        REQUIRE_FALSE(path_exists(kept.save()));
        Home home;
        home.name = capitalised(moment.name);
        game::Setup setup{home.name, moment.role, 0};
        sim::BotGame whole;
        while (!whole.won()) {
            ++setup.seed;
            whole = sim::play_bot_game(home.rules, setup, {});
        }
        const auto run = home.open();
        run->begin(setup, store::Mode::normal);
        let_bot_play(*run, whole.turns * moment.percent / 100, setup.seed);
        run->save();
        make_folders(kept.stem.substr(0, kept.stem.rfind('/')));
        overwrite(kept.save(), bytes_of(home.paths().save()));
        overwrite(kept.journal(), bytes_of(home.paths().journal()));
        overwrite(kept.stem + ".txt", account_of(*home.rules.content, run->game().world()));
    }
    overwrite(footings_file(store::save_format), joined(footings_in(*game_content()), "\n") + "\n");
}

} // namespace
} // namespace andon::test
