// Nothing is wasted or risked without a question, a refusal is free, and keys stay what they were.
#include "base/text.hpp"
#include "rules/mechanics/items/inventory.hpp"
#include "rules/mechanics/skills.hpp"
#include "rules/query/inventory.hpp"
#include "support/campaign.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/surroundings.hpp"
#include "support/ui_harness.hpp"

namespace andon::test {

namespace {

namespace question = view::question;
using Of = question::Waste::Of;

void set_oil(Scene& scene, int oil, bool lit) {
    scene.edit([&](rules::RuleContext& context) {
        world::Actor& hero = *context.hero();
        rules::set_fuel(
            context, hero.id,
            *rules::find_item(context, hero.id, rules::lantern_of(context.content, hero)->id),
            turns(oil), lit);
    });
}

/// With every rank of the skill that has it.
action::Cast art_at(Scene& scene, std::string_view art, char target) {
    const auto spell = keyed<content::SpellDef>(art);
    scene.edit([&](rules::RuleContext& context) {
        for (const content::SkillRef skill : context.content.all<content::SkillDef>()) {
            for (const content::Rank& rank : context.content[skill].ranks) {
                if (contains(rank.arts, spell)) {
                    context.hero()->skills[skill] =
                        static_cast<int>(context.content[skill].ranks.size());
                }
            }
        }
    });
    return {spell, scene.at(target)};
}

/// The keyboard repeats a key so many times, without the pauses of a hand.
void hold(UiHarness& harness, render::Key key, int& repeats) {
    harness.terminal.when_busy = [key, &repeats] {
        return repeats-- > 0 ? render::Input{key} : render::Timeout{};
    };
}

std::map<std::string, std::string> letters_in_menu(UiHarness& harness, std::string_view keys,
                                                   const std::vector<std::string>& labels) {
    harness.press(keys);
    std::map<std::string, std::string> letters;
    for (const std::string& label : labels) {
        const std::size_t at = harness.words().rfind(" " + label);
        REQUIRE(at != std::string::npos);
        letters[label] = harness.words().substr(at - 2, 2);
    }
    return letters;
}

} // namespace

TEST_CASE("every way of moving asks as a step does", "[slips]") {
    Scene scene{"#######\n#@.f..#\n#.....#\n#.k...#\n#######",
                {.legend = ground('f', "stakes"), .dark = true, .role = "ninja"}};
    const view::Danger stakes = keyed<content::TerrainDef>("stakes");
    scene.walk("l");
    scene.play(action::Shutter{});
    scene.play(action::Shutter{});
    scene.teleport('@');
    CHECK(scene.question<question::Hazard>(art_at(scene, "shadow_step", 'f')).danger == stakes);
    CHECK(scene.question<question::Hazard>(action::Leap{{Direction::east}}).danger == stakes);
    CHECK_FALSE(scene.is_questioned(art_at(scene, "shadow_step", 'k')));
}

TEST_CASE("a friend is not put in harm's way unasked, but a foe is", "[slips]") {
    Scene scene{"#######\n#v.@.d#\n#######",
                {.legend = creature('v', "test_villager") + creature('d', "test_dummy") +
                           R"("@" = { hero = true, terrain = "stakes" })",
                 .role = "sorcerer"}};
    CHECK(scene.question<question::Hazard>(art_at(scene, "change_places", 'v')).bystander);
    CHECK_FALSE(scene.is_questioned(art_at(scene, "change_places", 'd')));
}

TEST_CASE("a step into a coming blast asks, and the way out of one does not", "[slips]") {
    Scene scene{"###########\n#@...k....#\n###########",
                {"k = { item = 'blasting_keg', lit = true }"}};
    CHECK(scene.question<question::Hazard>(action::Step{{Direction::east}}).danger ==
          view::Danger{view::MarkerKind::blast});
    scene.teleport('k');
    CHECK_FALSE(scene.game().objection(action::Step{{Direction::east}}));
}

TEST_CASE("a lit fuse is not left beside a bystander unasked", "[slips]") {
    Scene scene{"######\n#@.v.#\n######", {creature('v', "test_villager")}};
    scene.play(action::Use{{scene.give("blasting_keg")}});
    CHECK(scene.question<question::Attack>(action::Drop{{scene.letter_of("blasting_keg")}})
              .bystander);
}

TEST_CASE("walking into what cannot make way costs no turn, and says so", "[slips]") {
    UiHarness harness{"#####\n#@p.#\n#####", {creature('p', "straw_double")}};
    harness.press("l");
    CHECK(harness.turn() == 0);
    CHECK_THAT(harness.words(), says("The straw double cannot make way for you."));
}

TEST_CASE("a makeshift light is not made unasked beside oil or a foe", "[slips]") {
    Scene alone{"#@..#"};
    set_oil(alone, 0, false);
    CHECK_FALSE(alone.game().objection(action::Shutter{}));
    alone.give("oil", 3);
    CHECK(alone.question<question::Waste>(action::Shutter{}).what == Of::spare_oil);

    Scene watched{"#@.d#", {creature('d', "test_dummy")}};
    set_oil(watched, 0, false);
    CHECK(watched.question<question::Waste>(action::Shutter{}).what == Of::time);
}

TEST_CASE("oil, medicine, ki and missiles are not wasted unasked", "[slips]") {
    Scene scene{
        "#@..n.......d#",
        {.legend = creature('d', "test_dummy") + creature('n', "test_dummy"), .role = "sorcerer"}};
    const action::Use oil{{scene.give("oil")}};
    const action::Use salve{{scene.give("salve")}};
    CHECK(scene.question<question::Waste>(oil).what == Of::oil);
    CHECK(scene.question<question::Waste>(salve).what == Of::remedy);
    set_oil(scene, 100, false);
    scene.edit('@', [](world::Actor& hero) { --hero.hp; });
    CHECK_FALSE(scene.game().objection(oil));
    CHECK_FALSE(scene.game().objection(salve));
    CHECK_FALSE(scene.is_questioned(art_at(scene, "fire_dart", 'n')));

    Scene far{"#@..........d#", {.legend = creature('d', "test_dummy"), .role = "sorcerer"}};
    CHECK(far.question<question::Waste>(art_at(far, "fire_dart", 'd')).what == Of::reach);
    CHECK(far.question<question::Waste>(action::Throw{far.give("salt"), far.at('d')}).what ==
          Of::reach);
}

TEST_CASE("low oil is announced once, and stops a rest", "[slips]") {
    UiHarness harness{"#@..#"};
    set_oil(harness.scene, view::low_oil + 5, true);
    harness.press("R a");
    CHECK(harness.turn() == 5);
    CHECK_THAT(harness.words(), says("Your lantern is low. It has oil for 60 turns."));
    harness.scene.wait(20);
    CHECK(harness.scene.count<fact::OilRanLow>() == 1);
}

TEST_CASE("bumping a dead fire asks only with a living foe in sight", "[slips]") {
    const std::string foe = GENERATE("test_dummy", "test_spirit", "test_villager");
    Scene scene{"#a@...d#", {ground('a', "ashes") + creature('d', foe)}};
    CHECK_FALSE(scene.game().objection(action::Operate{{Direction::west}}));
    CHECK(scene.is_questioned(action::Step{{Direction::west}}) == (foe == "test_dummy"));
}

TEST_CASE("a held key never answers a question", "[slips]") {
    const render::Key held = GENERATE(render::key::right, render::key::down);
    UiHarness harness{"####\n#@f#\n#f.#\n####", {ground('f', "stakes")}};
    int repeats = 7;
    hold(harness, held, repeats);
    harness.terminal.send(held);
    harness.press("Enter");
    CHECK(harness.turn() == 0);
    harness.press("Right Right Right Enter");
    CHECK(harness.turn() == 0);
    harness.press("Down Down Enter");
    CHECK(harness.turn() == 1);
}

TEST_CASE("a held wait key stops at a wound, until another is pressed", "[slips]") {
    UiHarness harness{"#@.....b#", {creature('b', "test_brute")}};
    harness.press(". . . . . . . . . . . . . . . . . . . . . . . . . . . . . .");
    CHECK(harness.scene.count<fact::Wounded>() == 1);
    CHECK_THAT(harness.words(), says("You are being hurt."));
    const int turn = harness.turn();
    harness.press("Esc .");
    CHECK(harness.turn() == turn + 1);
}

TEST_CASE("arts keep their letters when more are learnt, and after a reload", "[slips]") {
    UiHarness harness{"#@..#", {.role = "sohei"}};
    const std::vector<std::string> arts{"Driving sweep", "Healing prayer", "Lamp offering"};
    const auto before = letters_in_menu(harness, "m", arts);
    harness.scene.edit([](rules::RuleContext& context) {
        for (const std::string_view skill : {"polearms", "prayer", "exorcism"}) {
            rules::raise_rank(context, *context.hero(), keyed<content::SkillDef>(skill));
        }
    });
    harness.scene.reload();
    REQUIRE(harness.queries().arts().size() == 6);
    CHECK(letters_in_menu(harness, "m", arts) == before);
}

TEST_CASE("places keep their letters and their marks as the hero walks", "[slips]") {
    UiHarness harness{new_campaign()};
    const content::Content& content = *test_content();
    std::vector<std::string> places;
    for (const std::string_view place : {"cave", "crypt", "mine", "grove"}) {
        places.push_back(content[keyed<content::PlaceDef>(place)].name);
    }
    const auto before = letters_in_menu(harness, "_", places);
    const auto marked = [&](const std::string& mark) {
        harness.press("X " + mark);
        const std::string row = harness.terminal.screen().row(0);
        return row.substr(0, row.find(','));
    };
    const std::string tenth = marked("A");
    CHECK(tenth != marked("1"));
    harness.scene.play(action::DebugTeleport{{harness.scene.level().stairs.back().pos}});
    CHECK(letters_in_menu(harness, "_", places) == before);
    CHECK(marked("A") == tenth);
}

TEST_CASE("an art that douses is aimed at flames", "[slips]") {
    UiHarness harness{"#########\n#@..a...#\n#.....b.#\n#########",
                      {.legend = ground('a', "andon") + ground('b', "campfire"), .role = "ninja"}};
    const std::string letter{trimmed(letters_in_menu(harness, "m", {"Snuff"}).at("Snuff"))};
    harness.press("m " + letter + " Tab Enter");
    CHECK(harness.scene.terrain('a') == "andon");
    CHECK(harness.scene.terrain('b') == "ashes");
}

TEST_CASE("the help opens on how to play, and Enter finds what is searched for", "[slips]") {
    UiHarness harness{"#@..#"};
    harness.press("?");
    CHECK_THAT(harness.words(), says("How to play You are the @."));
    harness.press("? / d i s g u i s e Space w Enter");
    CHECK_THAT(harness.words(), says("A disguise works only") && says("Growing"));
    harness.press("? / o n r y o");
    CHECK_THAT(harness.words(), says("Nothing matches."));
}

TEST_CASE("a diagonal step is three keys with the arrows alone", "[slips]") {
    UiHarness harness{"...\n.@.\n..."};
    harness.press("Enter Right Up");
    CHECK(harness.hero() == Pos{2, 0});
    harness.press("Enter Left Down");
    CHECK(harness.hero() == Pos{1, 1});
}

TEST_CASE("a broken talk is resumed, unless there is news", "[slips]") {
    const bool has_news = GENERATE(false, true);
    Campaign run;
    run.talk_to("shrine_keeper");
    run.say("What is under the shrine?");
    run.play(action::TakeLeave{});
    if (has_news) {
        run.visit("cave", 2);
        run.kill("bandit_chief");
        run.go_to_site("kagari");
    }
    run.talk_to("shrine_keeper");
    CHECK_THAT(run.knowledge().conversation->text,
               says(has_news ? "I have heard." : "A storeroom"));
}

TEST_CASE("the first sight of a boss stops the game, and says what light does to it", "[slips]") {
    UiHarness harness{"#@+..B#", {sleeper('B', "bandit_chief")}};
    harness.press("l l l");
    CHECK(harness.turn() == 1);
    CHECK_THAT(harness.words(), says("loses his nerve in the dark.") && says("--more--"));
    harness.scene.reload();
    harness.press("c c");
    CHECK(harness.scene.count<fact::BossSeen>() == 1);

    for (const content::CreatureDef& kind : game_content()->table<content::CreatureDef>().defs) {
        CAPTURE(kind.look.name);
        CHECK((kind.variants.empty() || kind.xp < 30 || !kind.first_sight.empty()));
    }
}

TEST_CASE("a bump never begins a long job, but the menu does", "[slips]") {
    UiHarness harness{"#@t#", {ground('t', "rice_tub")}};
    harness.press("l l");
    CHECK_THAT(harness.words(), says("It would take 20 turns to refill the overturned rice tub."));
    CHECK(harness.turn() == 1);
    CHECK_FALSE(harness.cell(harness.scene.at('t')).style.underline);
    harness.press("Enter Enter");
    CHECK(harness.scene.terrain('t') == "rice_tub");
}

TEST_CASE("a long rest offers a lamp, and lights it", "[slips]") {
    UiHarness harness{"#>@...L#", {.legend = ground('L', "dark_stone_lantern"), .below = "#<#"}};
    harness.scene.edit('@', [](world::Actor& hero) { hero.hp = hero.max_hp / 2; });
    harness.press("r");
    CHECK_THAT(harness.words(), says("about 13 turns") && says("about 100 turns"));
    const bool goes = GENERATE(true, false);
    harness.press(goes ? "r a" : "r r");
    CHECK(harness.scene.hero().hp == harness.scene.hero().max_hp);
    CHECK(harness.scene.terrain('L') == (goes ? "stone_lantern" : "dark_stone_lantern"));
    CHECK((harness.turn() < 30) == goes);
}

TEST_CASE("Tab strikes the worst hurt of the hunters in reach", "[slips]") {
    const char hurt = GENERATE('a', 'b');
    UiHarness harness{
        "#a@b#", {creature('a', "test_spirit", Direction::east) + creature('b', "test_spirit")}};
    harness.scene.wait(2);
    harness.scene.edit(hurt, [](world::Actor& foe) { foe.hp = foe.max_hp / 2; });
    harness.press("Tab");
    CHECK(harness.scene.attacks_on(hurt) == 1);
}

TEST_CASE("the panel warns of a tale that is about to end", "[slips]") {
    UiHarness harness{"#@..W#", {creature('W', "thirteenth_guest")}};
    CHECK_THAT(harness.words(), !says("climax"));
    REQUIRE(harness.scene.wait_until(
        [&] { return suffers(harness.scene.actor('W'), "coming_to_the_end"); }, 12));
    harness.press("Esc");
    CHECK_THAT(harness.words(), says("At her tale's"));
}

TEST_CASE("the panel says who is in the beam", "[slips]") {
    UiHarness harness{"#..@.d#", {.legend = creature('d', "test_dummy"), .dark = true}};
    harness.press("e l");
    CHECK_THAT(harness.words(), says("dummy in beam"));
    harness.press("e e");
    CHECK_THAT(harness.words(), says("dummy bright"));
}

TEST_CASE("the panel says how many lamps a foe needs", "[slips]") {
    UiHarness harness{"#@..W#", {creature('W', "thirteenth_guest")}};
    harness.press("Esc");
    CHECK_THAT(harness.words(), says("needs 2 lit lamps"));
}

TEST_CASE("a beam that fails to dazzle says so", "[slips]") {
    UiHarness harness{"#..@.b#", {.legend = creature('b', "bandit"), .dark = true}};
    harness.scene.edit('b', [](world::Actor& bandit) { bandit.facing = Direction::west; });
    harness.press("e l");
    CHECK_THAT(harness.words(), !says("is not dazzled"));
    harness.press("e l");
    CHECK_THAT(harness.words(), says("The bandit is not dazzled"));
}

TEST_CASE("an art that passes through is aimed at the last foe in line", "[slips]") {
    UiHarness harness{"#@.a.b#", {creature('a', "test_dummy") + creature('b', "test_dummy")}};
    harness.scene.edit('@', [](world::Actor& hero) {
        hero.skills[keyed<content::SkillDef>("test_wizardry")] = 1;
        hero.ki = 8;
    });
    harness.press("m Down Enter Enter");
    CHECK(harness.scene.count<fact::Wounded>('a') == 1);
    CHECK(harness.scene.count<fact::Wounded>('b') == 1);
}

TEST_CASE("the fire key does not shoot what would burst on the hero", "[slips]") {
    UiHarness harness{"#@k.#", {.legend = creature('k', "keg_doll"), .role = "samurai"}};
    harness.press("f");
    CHECK_THAT(harness.words(), says("would burst as it fell") && says("T:0"));
}

TEST_CASE("the panel does not give two kinds of foe one name", "[slips]") {
    UiHarness harness{"#@...a.b#",
                      {creature('a', "unmourned_ghost") + creature('b', "hungry_ghost")}};
    harness.press("Esc");
    CHECK_THAT(harness.words(), says("g unmourned"));
}

} // namespace andon::test
