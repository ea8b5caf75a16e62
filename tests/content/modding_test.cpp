// docs/modding/levels.md says what is so: its examples work and its table of steps is complete.
#include "base/files.hpp"
#include "base/search.hpp"
#include "base/text.hpp"
#include "content/gear/pool.hpp"
#include "content/load/load.hpp"
#include "game/game.hpp"
#include "gen/generator.hpp"
#include "gen/validation.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

namespace andon::test {

namespace {

std::string guide(const std::string& name = "modding/levels.md") {
    return read_file(source_dir() + "/docs/" + name, 1'000'000);
}

/// Writes each TOML block of the guide to the file that its first line names.
void write_examples(const ScratchFolder& folder, const std::string& page) {
    constexpr std::string_view opening = "```toml\n";
    for (auto at = page.find(opening); at != std::string::npos; at = page.find(opening, at)) {
        at += opening.size();
        const std::string block = page.substr(at, page.find("```", at) - at);
        REQUIRE(block.starts_with("# "));
        folder.write(split(block, '\n').front().substr(2), block);
    }
}

/// A schema that only notes the keys it is told of.
struct KeyList {
    std::vector<std::string> keys;

    void need(std::string_view key, const auto& /*value*/, content::Bounds /*bounds*/ = {}) {
        keys.emplace_back(key);
    }
    void may(std::string_view key, const auto& value, content::Bounds /*bounds*/ = {}) {
        need(key, value);
    }
    void check(bool /*holds*/, std::string_view /*key*/, std::string_view /*otherwise*/) {}
};

} // namespace

TEST_CASE("the guide's monster, cards, vault and recipe make sound levels", "[content]") {
    const ScratchFolder folder;
    folder.copy_game_content();
    write_examples(folder, guide());
    const content::SharedContent loaded = content::load_sources(folder.path());
    const content::Content& mod = *loaded;

    const auto cave = mod.find<content::PlaceDef>("cave");
    world::RunPlan plan;
    plan.levels[cave] = {{mod.find<content::RecipeDef>("cave_warren"), {1, 1}},
                         {mod.find<content::RecipeDef>("cave_den"), {2, 2}}};

    int foreshadowed = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        world::CardTally tally;
        const gen::Draft level = gen::make_level(mod, seed, {{cave}, {.plan = plan}}, tally);
        CHECK(level.vaults == std::vector{mod.find<content::VaultDef>("thiefs_hoard")});
        CHECK(mod.key(level.creatures.at(0).kind) == "lamp_thief");
        CHECK(gen::cut_off_ground(mod, level, level.stairs.front().pos).empty());
        foreshadowed += tally.contains(mod.find<content::CardDef>("lamp_thief_sloshing")) ? 1 : 0;
    }
    CHECK(foreshadowed > 0);
}

TEST_CASE("the examples in the guide to reactions load", "[content]") {
    const ScratchFolder folder;
    folder.copy_game_content();
    write_examples(folder, guide("modding/reactions.md"));
    const content::SharedContent mod = content::load_sources(folder.path());
    CHECK((*mod)[mod->find<content::CreatureDef>("ash_moth")].reactions.size() == 1);
}

TEST_CASE("the guide's part and quality are found, and work", "[content][gear]") {
    const ScratchFolder folder;
    folder.copy_game_content();
    write_examples(folder, guide("modding/gear.md"));
    const content::SharedContent mod = content::load_sources(folder.path());
    const auto paper = mod->find<content::ItemDef>("frost_paper");
    const auto quality = mod->find<content::QualityDef>("lamp_licking");
    std::uint64_t seed = 1;
    while (!contains(content::Pool{*mod, seed}.items(content::FindKind::part), paper) ||
           !contains(content::Pool{*mod, seed}.qualities(content::FindKind::weapon), quality)) {
        REQUIRE(++seed < 200);
    }

    const content::VaultDef map = content::parse_drawn_map(*mod, R"(
        map = "#@b#"
        legend = { b = { monster = "red_oni", asleep = false } }
        [puzzle]
        title = "Trial"
        brief = "Trial"
        goal = "defeat"
        class = "samurai"
        kit = [{ item = "knife", qualities = ["lamp_licking"] }, { item = "lantern", parts = ["frost_paper"] }])",
                                                           "trial.toml");
    game::Game game{mod, game::begin_scenario(*mod, {"Jiro", "samurai", 1}, map).world};
    game.submit({view::action::Shutter{}});
    const int oil = game.knowledge().lantern()->turns_left;
    game.submit({view::action::Wait{}});
    game.submit({view::action::Strike{{{2, 0}}}, true});
    CHECK(contains(game.knowledge().creatures.at(0).conditions,
                   mod->find<content::ConditionDef>("chilled")));
    CHECK(game.knowledge().lantern()->turns_left >= oil);
}

TEST_CASE("the guide has a row for every step, with all its settings", "[content]") {
    const std::string page = guide();
    for (std::size_t index = 0; index < std::variant_size_v<content::Step>; ++index) {
        content::Step step;
        select_alternative(step, index);
        KeyList list;
        const std::string tag{std::visit(
            [&](auto& kind) {
                kind.describe(list);
                return kind.tag;
            },
            step)};
        const std::size_t at = page.find("\n| `" + tag + "` |");
        INFO(tag);
        REQUIRE(at != std::string::npos);
        const std::string row = page.substr(at, page.find('\n', at + 1) - at);
        // The first setting is written under the step's own name.
        for (const std::string& key : std::span{list.keys}.subspan(1)) {
            CHECK_THAT(row, says('`' + key + '`'));
        }
    }
}

} // namespace andon::test
