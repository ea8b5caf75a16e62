// A game is saved under one content and loaded under another.
#include "base/text.hpp"
#include "content/load/load.hpp"
#include "store/home.hpp"
#include "support/catch.hpp"

namespace andon::test {
namespace {

using content::Content;

struct Upgrade {
    const Content& then = *game_content();
    Content now = then;
    world::World world = game::begin_campaign(then, {"Jiro", "samurai", 1}).world;

    world::World loaded() const {
        return store::decode_snapshot(now, store::encode_snapshot(then, {}, world)).world;
    }

    template <class Def>
    Def& edit(content::Ref<Def> ref) {
        return now.table<Def>().defs[ref.index];
    }

    /// The last key of a table can be given up without moving any other.
    template <class Def>
    std::pair<content::Ref<Def>, content::Ref<Def>> retire_last_into_first() {
        content::Table<Def>& table = now.table<Def>();
        now.retired[std::string{Def::noun} + "." + table.keys.back()] = table.keys.front();
        table.keys.pop_back();
        table.defs.pop_back();
        return {then.all<Def>().back(), then.all<Def>().front()};
    }
};

TEST_CASE("a quest follows a retired stage and flag, and a lost stage is refused", "[store]") {
    Upgrade upgrade;
    auto& [quest, state] = *upgrade.world.story.quests.begin();
    const std::string successor = std::exchange(state.stage, "of_old");
    state.passed = {"of_old"};
    upgrade.world.story.flags = {"old_flag", "other"};
    CHECK_THROWS_WITH(upgrade.loaded(), says("needs the stage \"of_old\""));

    upgrade.now.retired["stage." + upgrade.now.key(quest) + ".of_old"] = successor;
    upgrade.now.retired["flag.old_flag"] = "new_flag";
    const world::StoryState story = upgrade.loaded().story;
    CHECK(story.quests.at(quest).stage == successor);
    CHECK(story.quests.at(quest).passed == std::vector{successor});
    CHECK(joined(story.flags, " ") == "new_flag other");
}

TEST_CASE("retired stages and flags are read from the data, and checked", "[store]") {
    const ScratchFolder folder;
    folder.copy_game_content();
    const auto with = [&](const std::string& text) {
        folder.write("data/retired.toml", text);
        return content::load_sources(folder.path())->retired;
    };
    const std::string first =
        (*game_content())[game_content()->find<content::QuestDef>("ossuary")].first;
    const auto retired = with("[stage.ossuary]\ngone = '" + first + "'\n[flag]\nold = 'new'\n");
    CHECK(retired.at("stage.ossuary.gone") == first);
    CHECK(retired.at("flag.old") == "new");
    CHECK_THROWS_WITH(with("[stage.ossuary]\ngone = 'nowhere'\n"), says("2: there is no stage"));
}

TEST_CASE("a quest that has gained targets draws one for a game under way", "[store]") {
    Upgrade upgrade;
    const auto quest = upgrade.then.find<content::QuestDef>("ossuary");
    REQUIRE_FALSE(upgrade.world.story.quests.at(quest).drawn.target);
    const auto rat = upgrade.then.find<content::CreatureDef>("rat");
    upgrade.edit(quest).targets = {rat};
    CHECK((upgrade.loaded().story.quests.at(quest).drawn.target == rat));
}

TEST_CASE("the notebook follows a change of price or of sign", "[store]") {
    Upgrade upgrade;
    const auto [kind, appearance] = *upgrade.world.appearances.begin();
    upgrade.world.player.learning.clues[appearance] = {{}, "It tasted of then.", 1};
    upgrade.edit(kind).price = 777;
    upgrade.edit(kind).sign = "It tastes of now.";
    const world::Clues clues = upgrade.loaded().player.learning.clues.at(appearance);
    CHECK(clues.price.value_or(0) == 777);
    CHECK(clues.sign == "It tastes of now.");
}

TEST_CASE("what can no longer be worn is carried", "[store]") {
    Upgrade upgrade;
    const auto armour = upgrade.then.find<content::ItemDef>("lamellar");
    const auto wears_it = [&](const world::World& world) {
        return std::ranges::any_of(
            world.levels.at(world.here).actors.find(world.player.actor)->pack,
            [&](const world::Item& item) { return item.kind == armour && item.worn; });
    };
    REQUIRE(wears_it(upgrade.loaded()));
    upgrade.edit(armour).slot.reset();
    CHECK_FALSE(wears_it(upgrade.loaded()));
}

TEST_CASE("a level that the content has lost is not taken for damage", "[store]") {
    Upgrade upgrade;
    const view::LevelKey lost{upgrade.then.find<content::PlaceDef>("cave"), 2};
    upgrade.world.levels[lost].key = lost;
    upgrade.world.story.plan = {};
    upgrade.edit(lost.place).levels.pop_back();
    CHECK_THROWS_WITH(upgrade.loaded(), says("needs level 2 of \"cave\""));
}

TEST_CASE("where two keys become one, tallies add up and nothing is dropped unsaid", "[store]") {
    Upgrade upgrade;
    const auto [old_deed, deed] = upgrade.retire_last_into_first<content::DeedDef>();
    upgrade.world.player.standing.counted = {{old_deed, 2}, {deed, 3}};
    CHECK(upgrade.loaded().player.standing.counted.at(deed) == 5);

    const auto [old_shop, shop] = upgrade.retire_last_into_first<content::ShopDef>();
    upgrade.world.story.shops = {{old_shop, {}}, {shop, {}}};
    CHECK_THROWS_WITH(upgrade.loaded(), says("two things that this content makes one"));
}

} // namespace
} // namespace andon::test
