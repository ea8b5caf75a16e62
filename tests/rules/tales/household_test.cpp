// The great tales of gazes, lamps and sleep.
#include "rules/mechanics/conditions.hpp"
#include "rules/query/odds.hpp"
#include "rules/query/stats.hpp"
#include "rules/tales/tale_scene.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

bool has(const Scene& scene, char who, std::string_view condition) {
    return rules::suffers(scene.actor(who), keyed<content::ConditionDef>(condition));
}

int number_of(const Scene& scene, std::string_view kind) {
    return static_cast<int>(std::ranges::count(
        scene.level().actors.all(), keyed<content::CreatureDef>(kind), &world::Actor::kind));
}

void strike(Scene& scene, char whom) {
    scene.play(action::Strike{{scene.actor(whom).pos}}, true);
}

void strike_until(Scene& scene, char whom, const std::function<bool()>& done) {
    for (int left = 20; left > 0 && !done(); --left) {
        strike(scene, whom);
    }
}

void slay(Scene& scene, char whom) {
    strike_until(scene, whom, [&] { return scene.find(whom) == nullptr; });
}

void land_a_blow(Scene& scene, char whom) {
    scene.forget();
    strike_until(scene, whom, [&] { return scene.count<fact::BlowLanded>('@') > 0; });
}

void face(Scene& scene, Direction way) {
    scene.edit('@', [&](world::Actor& hero) { hero.facing = way; });
}

void set_health(Scene& scene, int percent) {
    scene.edit('@', [&](world::Actor& hero) { hero.hp = hero.max_hp * percent / 100; });
}

void equip(Scene& scene, std::string_view key) {
    scene.play(action::Use{{scene.give(key)}});
}

void set_lantern_down(Scene& scene) {
    scene.play(action::Drop{{scene.letter_of("test_lantern")}}, true);
}

void lend(Scene& scene, char who, std::string_view tale) {
    const content::ConditionRef lent = (*test_content())[keyed<content::TaleDef>(tale)].lends;
    scene.edit([&](rules::RuleContext& context) {
        rules::inflict_for_good(context, *context.actor(scene.id(who)), lent, {});
    });
}

int worst_blow(Scene& scene, char from, char on) {
    int most = 0;
    scene.edit([&](rules::RuleContext& context) {
        const world::Actor& attacker = *context.actor(scene.id(from));
        most = rules::odds_of(context, attacker, *context.actor(scene.id(on)),
                              rules::attacks_of(context.content, attacker).front().blow())
                   .most_damage;
    });
    return most;
}

TEST_CASE("Oiwa frightens those who strike by lamplight, and wants her husband there", "[tales]") {
    const Staging dummy{creature('d', "test_dummy"), true};
    TaleScene lit{"great_oiwa", "*@d", dummy};
    Scene untold = TaleScene::untold("great_oiwa", "*@d", dummy);
    TaleScene carried{"great_oiwa", ".@d", dummy};
    carried.play(action::Shutter{});
    for (Scene* each : std::initializer_list<Scene*>{&lit, &untold, &carried}) {
        strike(*each, 'd');
        CHECK(has(*each, '@', "afraid") == (each == &lit));
    }

    TaleScene stranger{"great_oiwa", "*Hd@", dummy};
    stranger.wait(3);
    CHECK(stranger.walks());
    const Staging husband{creature('i', "oiwa_husband"), true};
    TaleScene unlit{"great_oiwa", ".Hi@", husband};
    unlit.wait(3);
    CHECK(unlit.walks());
    TaleScene led{"great_oiwa", "..*H......\n....@...i.", husband};
    CHECK(led.wait_until([&] { return led.is_remedied(); }, 12));
}

TEST_CASE("the black hair tangles a pursuer, and is found out by morning", "[tales]") {
    const Staging guard{creature('g', "test_guard", Direction::east), true};
    TaleScene told{"great_black_hair", "g@........", guard};
    Scene untold = TaleScene::untold("great_black_hair", "g@........", guard);
    for (Scene* each : std::initializer_list<Scene*>{&told, &untold}) {
        each->wait(3);
        each->walk("llllll");
    }
    CHECK(told.steps_apart('@', 'g') > untold.steps_apart('@', 'g'));
    CHECK(has(told, 'g', "first_wife_tangled"));

    for (const int slept : {3, 8}) {
        TaleScene night{"great_black_hair", "@H", {.dark = true}};
        night.say("until morning");
        night.wait(slept);
        CHECK(night.walks());
        night.play(action::Shutter{});
        night.wait(8);
        CHECK(night.is_remedied() == (slept == 8));
    }
}

TEST_CASE("the cat puts the unhurt to sleep, and a wounded watcher sees its shadow", "[tales]") {
    const Staging guard{creature('g', "test_guard", Direction::east), true};
    Scene untold = TaleScene::untold("great_vampire_cat", "@....g", guard);
    untold.wait(5);
    CHECK(untold.awareness('g') == Awareness::calm);
    for (const int health : {100, 70}) {
        TaleScene told{"great_vampire_cat", "@....g", guard};
        set_health(told, health);
        told.wait(5);
        CHECK(told.awareness('g') == Awareness::asleep);
        CHECK((told.knowledge().calendar.turn > 5) == (health == 100));

        TaleScene watch{"great_vampire_cat", "@H..", {.dark = true}};
        set_health(watch, health);
        watch.play(action::Shutter{});
        watch.wait(3);
        CHECK(watch.walks());
        set_lantern_down(watch);
        watch.wait(3);
        CHECK(watch.is_remedied() == (health == 70));
    }
}

TEST_CASE("the thirty nights reward a turned back", "[tales]") {
    const Staging spirit{creature('s', "test_spirit"), true};
    TaleScene told{"great_thirty_nights", "@s", spirit};
    Scene untold = TaleScene::untold("great_thirty_nights", "@s", spirit);
    face(told, Direction::east);
    CHECK(worst_blow(told, 's', '@') > worst_blow(untold, 's', '@'));
    face(told, Direction::west);
    CHECK(worst_blow(told, 's', '@') < worst_blow(untold, 's', '@'));

    TaleScene bed{"great_thirty_nights", "@.H"};
    face(bed, Direction::east);
    bed.wait(31);
    face(bed, Direction::west);
    equip(bed, "katana");
    bed.wait(31);
    bed.play(action::Use{{bed.letter_of("katana")}});
    bed.wait(29);
    CHECK(bed.walks());
    bed.wait();
    CHECK(bed.is_remedied());
}

TEST_CASE("a waiting hero's head drifts, and the wife's is caught away from its body", "[tales]") {
    const Staging spirit{creature('s', "test_spirit")};
    TaleScene told{"great_five_heads", "@#s", spirit};
    Scene untold = TaleScene::untold("great_five_heads", "@#s", spirit);
    told.wait();
    untold.wait();
    CHECK(told.knowledge().sees(told.at('s')));
    CHECK_FALSE(untold.knowledge().sees(untold.at('s')));
    CHECK(worst_blow(told, 's', '@') > worst_blow(untold, 's', '@'));

    TaleScene lure{"great_five_heads", "......@Hb", {creature('b', "five_heads_body")}};
    lure.wait(5);
    CHECK(lure.walks());
    CHECK(worst_blow(lure, '@', 'H') == 0);
    lure.walk("hhhh");
    CHECK(worst_blow(lure, '@', 'H') > 0);
    lure.wait(4);
    CHECK(lure.is_remedied());
}

TEST_CASE("hunters dawdle while they are faced, and the skulls blink first", "[tales]") {
    const auto turns_to_close = [](Scene& scene, Direction way) {
        face(scene, way);
        scene.wait_until([&] { return scene.steps_apart('@', 'g') == 1; }, 30);
        return scene.knowledge().calendar.turn;
    };
    const Staging guard{creature('g', "test_guard")};
    TaleScene faced{"great_staring_match", "@.....g", guard};
    TaleScene shunned{"great_staring_match", "@.....g", guard};
    Scene untold = TaleScene::untold("great_staring_match", "@.....g", guard);
    const auto usual = turns_to_close(untold, Direction::east);
    CHECK(turns_to_close(faced, Direction::east) > usual);
    turns_to_close(shunned, Direction::west);
    CHECK(shunned.count<fact::ConditionGained>([](const fact::ConditionGained& each) {
        return each.condition == keyed<content::ConditionDef>("staring_unwatched");
    }) > 0);

    TaleScene match{"great_staring_match", "@.H"};
    face(match, Direction::west);
    match.wait(11);
    face(match, Direction::east);
    match.wait(9);
    CHECK(match.walks());
    match.wait();
    CHECK(match.is_remedied());
}

TEST_CASE("eyes in the hands see best with no flame, and want a look all round", "[tales]") {
    TaleScene told{"great_eyes_in_hands", "@...x", {.dark = true}};
    Scene untold = TaleScene::untold("great_eyes_in_hands", "@...x", {.dark = true});
    for (const bool open : {false, true, false}) {
        for (Scene* each : std::initializer_list<Scene*>{&told, &untold}) {
            each->wait(2);
            CHECK(each->knowledge().sees(each->at('x')) == (open == (each == &untold)));
            each->play(action::Shutter{});
        }
    }

    TaleScene round{"great_eyes_in_hands", "@..\n.H.\n...", {.dark = true}};
    round.play(action::Shutter{});
    round.walk("lljjhhkk");
    CHECK(round.walks());
    set_lantern_down(round);
    round.walk("lljjh");
    CHECK(round.is_remedied());
}

TEST_CASE("frost follows alarm, and the bride is known by the lamp", "[tales]") {
    const Staging guard{creature('g', "test_guard")};
    TaleScene told{"great_snow_bride", "@..g", guard};
    Scene untold = TaleScene::untold("great_snow_bride", "@..g", guard);
    told.wait(5);
    untold.wait(5);
    CHECK(told.attacks_on('@') == 0);
    CHECK(untold.attacks_on('@') > 0);
    CHECK(told.wait_until([&] { return has(told, '@', "oyuki_icebound"); }, 6));

    TaleScene lampless{"great_snow_bride", "@.H.", {.dark = true}};
    TaleScene sewing{"great_snow_bride", "@.H*", {.dark = true}};
    for (TaleScene* each : {&lampless, &sewing}) {
        face(*each, Direction::east);
        each->wait(5);
        CHECK(each->walks());
        each->play(action::AimBeam{{Direction::east}});
        each->wait(4);
        CHECK(each->is_remedied() == (each == &sewing));
    }
}

TEST_CASE("a stone cries for the slain unless hushed, and the great one is heard out", "[tales]") {
    const Staging cast{
        creature('v', "test_straw_man") + creature('g', "test_watcher", Direction::east), true};
    const std::string_view drawing = "@v...........g";
    TaleScene told{"great_crying_stone", drawing, cast};
    TaleScene hushed{"great_crying_stone", drawing, cast};
    Scene untold = TaleScene::untold("great_crying_stone", drawing, cast);
    for (Scene* each : std::initializer_list<Scene*>{&told, &hushed, &untold}) {
        slay(*each, 'v');
        if (each == &hushed) {
            each->walk("l");
            each->play(action::PickUp{1}, true);
            CHECK(each->lying(each->at('v'), "sayo_pebble") == 0);
        }
        each->wait(6);
        CHECK((each->awareness('g') > Awareness::calm) == (each == &told));
    }

    TaleScene vigil{"great_crying_stone", "@H", {.dark = true}};
    vigil.wait(13);
    CHECK(vigil.walks());
    vigil.play(action::Shutter{});
    vigil.wait(12);
    CHECK(vigil.is_remedied());
}

TEST_CASE("the drunk hear nothing and lose their heads, and their host takes wine", "[tales]") {
    const Staging cast{
        sleeper('v', "test_straw_man") + creature('g', "test_watcher", Direction::east), true};
    TaleScene told{"great_drunken_demon", "@v.g", cast};
    Scene untold = TaleScene::untold("great_drunken_demon", "@v.g", cast);
    slay(told, 'v');
    slay(untold, 'v');
    CHECK(number_of(told, "oe_head") == 1);
    CHECK(number_of(untold, "oe_head") == 0);
    for (Scene* each : std::initializer_list<Scene*>{&told, &untold}) {
        apply_effects(*each, '@', {content::effect::Noise{10}});
        CHECK((each->awareness('g') == Awareness::calm) == (each == &told));
    }
    TaleScene roused{"great_drunken_demon", "@v", {creature('v', "test_straw_man")}};
    roused.wait(3);
    slay(roused, 'v');
    CHECK(number_of(roused, "oe_head") == 0);

    TaleScene dinner{"great_drunken_demon", "s@H", {creature('s', "oe_servant")}};
    dinner.play(action::Talk{{dinner.at('s')}});
    dinner.say("any wine");
    dinner.play(action::Drop{{dinner.letter_of("sake")}}, true);
    dinner.wait(5);
    CHECK(dinner.walks());
    dinner.say("Eat it");
    dinner.wait(4);
    CHECK(dinner.is_remedied());
    CHECK(dinner.lying(dinner.at('@'), "sake") == 0);
}

TEST_CASE("the household's haunters each answer a blow in their own way", "[tales]") {
    TaleScene oiwa{"great_oiwa", "@H*", {.dark = true}};
    CHECK(worst_blow(oiwa, '@', 'H') == 0);
    oiwa.douse(oiwa.at('*'));
    CHECK(worst_blow(oiwa, '@', 'H') > 0);

    TaleScene wife{"great_black_hair", "@Hx"};
    land_a_blow(wife, 'H');
    CHECK(wife.terrain('x') == "first_wifes_hair");

    for (const std::string_view tale : {"great_vampire_cat", "great_snow_bride"}) {
        TaleScene shy{tale, "@H......"};
        land_a_blow(shy, 'H');
        CHECK(shy.steps_apart('@', 'H') > 1);
    }

    TaleScene heap{"great_staring_match", "@H.\n..."};
    land_a_blow(heap, 'H');
    CHECK(number_of(heap, "staring_skull") == 1);

    TaleScene stone{"great_crying_stone", "@H"};
    land_a_blow(stone, 'H');
    CHECK(has(stone, '@', "sayo_nicked"));

    TaleScene tenome{"great_eyes_in_hands", "@H"};
    strike(tenome, 'H');
    CHECK(tenome.wait_until([&] { return has(tenome, 'H', "tenome_fists"); }, 8));
}

TEST_CASE("the household's keepsakes trouble a hunter", "[tales]") {
    const std::map<std::string_view, std::string_view> troubles{{"oiwa_paper", "afraid"},
                                                                {"sleeve_head", "pinned"},
                                                                {"kiyomoris_brows", "pinned"},
                                                                {"oyukis_needle", "frozen"}};
    for (const auto& each : troubles) {
        CAPTURE(each.first);
        Scene scene{"@...g", {creature('g', "test_guard")}};
        equip(scene, each.first);
        scene.play(action::Shutter{});
        face(scene, Direction::east);
        CHECK(scene.wait_until([&] { return has(scene, 'g', each.second); }, 10));
    }

    Scene tress{"@.g", {creature('g', "test_watcher")}};
    equip(tress, "first_wifes_tress");
    tress.play(action::Shutter{});
    tress.play(action::Shutter{});
    CHECK(has(tress, 'g', "first_wife_tangled"));

    Scene helmet{"@g...", {creature('g', "test_defender")}};
    equip(helmet, "raikos_second_helmet");
    set_health(helmet, 20);
    CHECK(helmet.wait_until([&] { return helmet.steps_apart('@', 'g') == 3; }, 12));
}

TEST_CASE("the household's keepsakes serve out of a fight", "[tales]") {
    Scene scene{"@..x...y", {.dark = true}};
    equip(scene, "foot_soldiers_bodkin");
    CHECK_FALSE(scene.knowledge().sees(scene.at('x')));
    set_health(scene, 50);
    scene.wait();
    CHECK(scene.knowledge().sees(scene.at('x')));

    scene.play(action::Throw{scene.give("sayo_chip"), scene.at('y')}, true);
    CHECK(scene.lying(scene.at('y'), "sayo_pebble") == 1);
    CHECK(scene.lying(scene.at('y'), "sayo_chip") == 1);

    equip(scene, "gorozaemons_mallet");
    CHECK(number_of(scene, "thirty_nights_footman") == 1);

    Scene dark{"@d", {creature('d', "test_dummy"), true}};
    const auto chance = [&] {
        int hit = 0;
        dark.edit([&](rules::RuleContext& context) {
            hit = rules::odds_of(context, *context.hero(), *context.actor(dark.id('d')),
                                 rules::attacks_of(context.content, *context.hero()).front().blow())
                      .hit;
        });
        return hit;
    };
    dark.wait(3);
    const int bare = chance();
    equip(dark, "tenomes_mitten");
    CHECK(chance() > bare);
}

TEST_CASE("what the household's tales lend shows in a fight", "[tales]") {
    const std::map<std::string_view, std::string_view> signs{
        {"great_oiwa", "afraid"},
        {"great_vampire_cat", "nabeshima_asleep"},
        {"great_thirty_nights", "thirty_nights_flattered"},
        {"great_staring_match", "staring_outfaced"},
        {"great_eyes_in_hands", "tenome_palms"},
        {"great_snow_bride", "oyuki_icebound"},
        {"great_drunken_demon", "guard_broken"}};
    for (const auto& each : signs) {
        CAPTURE(each.first);
        Scene scene{"@s", {creature('s', "test_spirit")}};
        lend(scene, 's', each.first);
        const auto shows = [&] {
            return scene.count<fact::ConditionGained>([&](const fact::ConditionGained& gained) {
                return gained.condition == keyed<content::ConditionDef>(each.second);
            }) > 0;
        };
        strike_until(scene, 's', shows);
        CHECK(shows());
    }

    Scene scene{"@s.x\n....", {creature('s', "test_spirit")}};
    for (const std::string_view tale :
         {"great_black_hair", "great_five_heads", "great_crying_stone"}) {
        lend(scene, 's', tale);
    }
    land_a_blow(scene, 's');
    scene.wait();
    CHECK(scene.terrain('x') == "first_wifes_hair");
    CHECK(number_of(scene, "five_heads_stray") == 1);
    CHECK(scene.lying(scene.at('@'), "sayo_tear") == 1);
}

} // namespace
} // namespace andon::test
