#include "rules/tales/tale_scene.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

constexpr Direction east = Direction::east;
constexpr Direction west = Direction::west;

/// A wall all round one row, with a row of floor on either side of it.
std::string yard(std::string_view row) {
    const std::string wall(row.size() + 2, '#');
    const std::string floor = "#" + std::string(row.size(), '.') + "#\n";
    return wall + "\n" + floor + "#" + std::string{row} + "#\n" + floor + wall;
}

int number_of(const Scene& scene, std::string_view kind) {
    return static_cast<int>(std::ranges::count(
        scene.level().actors.all(), keyed<content::CreatureDef>(kind), &world::Actor::kind));
}

int wounds(const Scene& scene, char glyph) {
    return scene.actor(glyph).max_hp - scene.actor(glyph).hp;
}

void strike(Scene& scene, char glyph) {
    scene.play(action::Strike{{scene.actor(glyph).pos}}, true);
}

/// Swings until a blow lands.
void hit(Scene& scene, char glyph) {
    scene.forget();
    for (int tries = 0; tries < 20 && scene.count<fact::BlowLanded>('@') == 0; ++tries) {
        strike(scene, glyph);
    }
    REQUIRE(scene.count<fact::BlowLanded>('@') > 0);
}

void wear(Scene& scene, std::string_view item) {
    scene.play(action::Use{{scene.give(item)}});
}

void await_beat(Scene& scene) {
    REQUIRE(scene.wait_until([&] { return suffers(scene.hero(), "drum_beat"); }, 5));
}

TEST_CASE("Betobeto-san is heard in the hero's place, and passes with a lent light", "[tales]") {
    const auto past_a_lattice = [](const std::string& row) {
        return "####w########\n####=########\n" + row + "\n#############";
    };
    const Staging staging{.legend = creature('w', "test_watcher", Direction::north), .dark = true};
    TaleScene scene{"great_footsteps_behind", past_a_lattice("#H..@.......#"), staging};
    Scene alone{past_a_lattice("#...@.......#"), staging};
    scene.walk("lllll");
    alone.walk("lllll");
    CHECK(scene.awareness('w') == Awareness::suspicious);
    CHECK(alone.awareness('w') == Awareness::calm);
    CHECK(scene.steps_apart('@', 'H') == 3);
    CHECK(scene.perceived<fact::Heard>().empty());

    TaleScene lane{"great_footsteps_behind", yard("H..@......"), {.dark = true}};
    lane.play(action::Shutter{});
    lane.play(action::Drop{{lane.letter_of("test_lantern")}});
    lane.walk("lll");
    lane.play(action::Face{{west}});
    lane.wait(5);
    CHECK(lane.walks());
    lane.play(action::Face{{east}});
    lane.wait(3);
    CHECK(lane.is_remedied());
}

TEST_CASE("the sending dog's pack comes for a stumble, and it is thanked at a door", "[tales]") {
    const std::string drawing = yard("H.@.....'..");
    TaleScene fallen{"great_sending_dog", drawing};
    Scene untold = TaleScene::untold("great_sending_dog", drawing);
    for (Scene* each : std::initializer_list<Scene*>{&fallen, &untold}) {
        each->play(action::Leap{{east}});
        each->walk("ll");
    }
    CHECK(number_of(fallen, "wayside_pack_dog") == 2);
    CHECK(number_of(untold, "wayside_pack_dog") == 0);

    TaleScene scene{"great_sending_dog", drawing};
    scene.walk("lllll");
    CHECK(suffers(scene.hero(), "dog_escorted"));
    scene.play(action::Face{{west}});
    scene.wait(4);
    CHECK(scene.walks());
    scene.play(action::Leap{{east}});
    scene.wait(4);
    CHECK(number_of(scene, "wayside_pack_dog") == 0);
    CHECK(scene.walks());
    scene.play(action::Face{{west}});
    scene.wait(3);
    CHECK(scene.is_remedied());
}

TEST_CASE("Hoichi's ink blinds the spirits in front, until the messenger gives up", "[tales]") {
    const std::string drawing = yard("@w.........H");
    const Staging staging{.legend = ground('w', "shallows")};
    TaleScene scene{"great_earless_hoichi", drawing, staging};
    TaleScene washed{"great_earless_hoichi", drawing, staging};
    Scene untold = TaleScene::untold("great_earless_hoichi", drawing, staging);
    scene.walk("unllllll");
    untold.walk("unllllll");
    washed.walk("llllllll");
    CHECK(scene.awareness('H') == Awareness::calm);
    CHECK(untold.awareness('H') > Awareness::calm);
    CHECK(washed.awareness('H') > Awareness::calm);

    scene.walk("l");
    scene.play(action::Shutter{});
    scene.wait(8);
    CHECK(scene.walks());
    scene.play(action::Shutter{});
    scene.wait(6);
    CHECK(scene.is_remedied());
}

TEST_CASE("the child roots whoever fights on, and is borne with empty hands", "[tales]") {
    const std::string drawing = yard("d@.H");
    const Staging staging{.legend = creature('d', "test_dummy")};
    TaleScene scene{"great_hold_my_child", drawing, staging};
    Scene untold = TaleScene::untold("great_hold_my_child", drawing, staging);
    for (int blows = 0; blows < 3; ++blows) {
        hit(scene, 'd');
        hit(untold, 'd');
    }
    CHECK(scene.refusal(action::Step{{east}}) == Code::held);
    CHECK_FALSE(untold.refusal(action::Step{{east}}));

    scene.wait(6);
    scene.walk("l");
    wear(scene, "knife");
    scene.say("Say them");
    scene.say("noticed");
    scene.wait(12);
    CHECK(scene.walks());
    scene.play(action::Use{{scene.letter_of("knife")}});
    scene.say("Say them");
    scene.wait(10);
    CHECK(scene.is_remedied());
}

TEST_CASE("the night parade raises a pot from a death, and is joined unlit", "[tales]") {
    const Staging staging{.legend = creature('s', "test_straw_man") + sleeper('d', "bandit")};
    TaleScene crowd{"great_night_parade", yard("@...........ds"), staging};
    Scene untold = TaleScene::untold("great_night_parade", yard("@...........ds"), staging);
    for (Scene* each : std::initializer_list<Scene*>{&crowd, &untold}) {
        apply_effects(*each, 's', {effect::Harm{Dice::exactly(9)}});
        each->wait(8);
    }
    CHECK(crowd.count<fact::Attacked>() > 0);
    CHECK(untold.count<fact::Attacked>() == 0);
    CHECK(crowd.attacks_on('@') == 0);
    crowd.wait(10);
    CHECK(number_of(crowd, "wayside_pot") == 0);

    TaleScene scene{"great_night_parade", "######\n#@.=H#\n######"};
    scene.play(action::Shutter{});
    scene.walk("lhlhlhlhlhlhlh");
    CHECK(scene.walks());
    scene.play(action::Shutter{});
    scene.walk("lhlhlhlhlhlh");
    CHECK(scene.is_remedied());
}

TEST_CASE("Hashihime lights the lamps behind the hero, and is met in her own pool", "[tales]") {
    const Staging staging{.legend = ground('u', "dark_andon"), .dark = true};
    TaleScene lane{"great_bridge_princess", yard("H.....u....@"), staging};
    Scene untold = TaleScene::untold("great_bridge_princess", yard("......u....@"), staging);
    lane.wait(24);
    untold.wait(24);
    CHECK(lane.terrain('u') == "andon");
    CHECK(lane.is_lit('@'));
    CHECK(untold.terrain('u') == "dark_andon");

    TaleScene scene{"great_bridge_princess", yard(".H.@.."), {.dark = true}};
    scene.play(action::Face{{east}});
    scene.wait(10);
    CHECK(scene.walks());
    scene.play(action::Face{{west}});
    scene.wait(7);
    CHECK(scene.is_remedied());
}

TEST_CASE("the unfailing lamp reopens the lantern, and closes when it is paid", "[tales]") {
    TaleScene scene{"great_unfailing_lamp", yard("@H"), {.dark = true}};
    Scene untold = TaleScene::untold("great_unfailing_lamp", yard("@H"), {.dark = true});
    for (Scene* each : std::initializer_list<Scene*>{&scene, &untold}) {
        each->wait(5);
        CHECK(each->count<fact::LanternOpened>() == 0);
        each->wait(1);
    }
    CHECK(scene.count<fact::LanternOpened>() == 1);
    CHECK(untold.count<fact::LanternOpened>() == 0);

    scene.play(action::Drop{{scene.give("oil")}});
    CHECK(scene.walks());
    scene.play(action::Shutter{});
    scene.wait();
    CHECK(scene.is_remedied());
    CHECK(scene.lying(scene.hero().pos, "oil") == 0);
}

TEST_CASE("peony-led spirits are lit and embrace, and Otsuyu is shown her bones", "[tales]") {
    const Staging staging{.legend = creature('g', "house_ghost"), .dark = true};
    TaleScene met{"great_peony_lantern", yard(".@...g"), staging};
    Scene untold = TaleScene::untold("great_peony_lantern", yard(".@...g"), staging);
    CHECK(met.is_lit('g'));
    CHECK_FALSE(untold.is_lit('g'));
    for (Scene* each : std::initializer_list<Scene*>{&met, &untold}) {
        REQUIRE(each->wait_until([&] { return each->steps_apart('@', 'g') == 1; }, 10));
    }
    CHECK(met.refusal(action::Step{{west}}) == Code::held);
    CHECK_FALSE(untold.refusal(action::Step{{west}}));

    TaleScene wide{"great_peony_lantern", yard("@...H"), {.dark = true}};
    wide.play(action::Widen{});
    wide.wait(9);
    CHECK(wide.walks());
    TaleScene scene{"great_peony_lantern", yard("@...H"), {.dark = true}};
    scene.play(action::AimBeam{{east}});
    scene.wait(7);
    CHECK(scene.is_remedied());
}

TEST_CASE("the moat's hands pass to the hunters, and it is left a lantern", "[tales]") {
    const Staging staging{.legend = creature('g', "test_guard")};
    TaleScene chase{"great_leave_it_moat", yard("..@....g"), staging};
    Scene untold = TaleScene::untold("great_leave_it_moat", yard("..@....g"), staging);
    for (Scene* each : std::initializer_list<Scene*>{&chase, &untold}) {
        REQUIRE(each->wait_until([&] { return each->awareness('g') == Awareness::hunting; }, 5));
        CHECK(suffers(each->hero(), "moat_clutched") == (each == &chase));
        each->play(action::Throw{each->give("candle"), each->hero().pos + west}, true);
        each->wait(2);
    }
    CHECK(chase.steps_apart('@', 'g') > untold.steps_apart('@', 'g'));
    CHECK_FALSE(suffers(chase.hero(), "moat_clutched"));

    TaleScene scene{"great_leave_it_moat", yard("H@............")};
    scene.play(action::Drop{{scene.give("lantern")}});
    scene.walk("llllhl");
    CHECK(scene.walks());
    scene.walk("lllll");
    CHECK(scene.is_remedied());
}

TEST_CASE("a blow on the drum's beat is doubled, and three leaps on it outplay him", "[tales]") {
    const Staging staging{.legend = creature('w', "test_watcher")};
    TaleScene fight{"great_belly_drums", yard("@w"), staging};
    Scene untold = TaleScene::untold("great_belly_drums", yard("@w"), staging);
    fight.wait(3);
    untold.wait(3);
    await_beat(fight);
    strike(fight, 'w');
    hit(untold, 'w');
    CHECK(wounds(fight, 'w') == 2 * wounds(untold, 'w'));

    TaleScene scene{"great_belly_drums", yard("@....H")};
    const auto leap = [&](Direction way, int late) {
        await_beat(scene);
        scene.wait(late);
        scene.play(action::Leap{{way}});
        scene.wait(7);
    };
    leap(east, 0);
    leap(west, 0);
    leap(east, 1);
    leap(west, 0);
    leap(east, 0);
    CHECK(scene.walks());
    leap(west, 0);
    CHECK(scene.is_remedied());
}

TEST_CASE("three wayside haunters can be hurt only in their own way", "[tales]") {
    const auto is_hurt = [](Scene& scene) {
        apply_effects(scene, 'H', {effect::Harm{Dice::exactly(4)}});
        return wounds(scene, 'H') > 0;
    };
    TaleScene lit{"great_footsteps_behind", yard("@.H")};
    TaleScene dark{"great_footsteps_behind", yard("@.H"), {.dark = true}};
    CHECK_FALSE(is_hurt(lit));
    CHECK(is_hurt(dark));

    TaleScene flanked{"great_night_parade", yard("@.Hm"), {creature('m', "wayside_marcher")}};
    TaleScene alone{"great_night_parade", yard("@.H")};
    CHECK_FALSE(is_hurt(flanked));
    CHECK(is_hurt(alone));

    TaleScene moat{"great_leave_it_moat", yard("@.H")};
    CHECK_FALSE(is_hurt(moat));
    REQUIRE(moat.wait_until([&] { return moat.attacks_on('@') > 0; }, 12));
    CHECK(is_hurt(moat));
}

TEST_CASE("the wayside keepsakes that hinder a foe do so", "[tales]") {
    const Staging ghost{.legend = creature('g', "house_ghost")};
    const std::string drawing = yard(".@......g...");
    for (const auto& [item, condition] :
         {std::pair{"peeled_charm", "sealed"}, std::pair{"hoichi_plectrum", "plectrum_weeping"},
          std::pair{"greyback_tooth", "stunned"}}) {
        INFO(item);
        Scene scene{drawing, ghost};
        wear(scene, item);
        scene.walk("l");
        const std::string_view wanted = condition;
        CHECK(scene.wait_until([&] { return suffers(scene.actor('g'), wanted); }, 60));
    }
    Scene scene{drawing, ghost};
    wear(scene, "empty_creel");
    scene.walk("l");
    REQUIRE(scene.wait_until([&] { return scene.steps_apart('@', 'g') <= 3; }, 12));
    scene.play(action::Throw{scene.give("candle"), scene.hero().pos + west}, true);
    CHECK(suffers(scene.actor('g'), "pinned"));
}

TEST_CASE("the other wayside keepsakes do what they say", "[tales]") {
    Scene scene{yard("s@w....u"),
                {creature('s', "test_straw_man") + creature('w', "test_watcher") +
                 ground('u', "dark_andon")}};
    SECTION("the towel throws a foe") {
        wear(scene, "wrung_towel");
        hit(scene, 'w');
        CHECK(scene.steps_apart('@', 'w') == 3);
    }
    SECTION("the leaf raises a servant") {
        wear(scene, "kobun_leaf");
        hit(scene, 's');
        CHECK(number_of(scene, "wayside_pot") == 1);
    }
    SECTION("the trivet lights lamps in passing") {
        wear(scene, "iron_trivet");
        scene.walk("ulll");
        CHECK(scene.terrain('u') == "dark_andon");
        scene.play(action::Shutter{});
        scene.walk("l");
        CHECK(scene.terrain('u') == "andon");
    }
    SECTION("the dish fills the lantern of the hunted") {
        scene.edit('@', [](world::Actor& hero) { hero.pack.front().fuel = turns(10); });
        wear(scene, "stall_dish");
        scene.wait(5);
        CHECK(scene.hero().pack.front().fuel > turns(10));
    }
    SECTION("the drumstick makes one beat of a pause") {
        wear(scene, "clover_drumstick");
        scene.wait();
        CHECK(suffers(scene.hero(), "drum_beat"));
        strike(scene, 'w');
        CHECK_FALSE(suffers(scene.hero(), "drum_beat"));
    }
}

TEST_CASE("the wet sandal's steps are heard later, where they were left", "[tales]") {
    Scene scene{yard("w...@...."), {.legend = creature('w', "test_watcher"), .dark = true}};
    wear(scene, "wet_sandal");
    scene.walk("lll");
    CHECK(scene.awareness('w') == Awareness::calm);
    scene.wait(2);
    CHECK(scene.actor('w').mind.lead.value().where == scene.at('@'));
}

TEST_CASE("what the wayside tales lend answers a blow", "[tales]") {
    Scene scene{yard("@d.."), {creature('d', "test_dummy")}};
    SECTION("a screen gets up") {
        apply_effects(scene, 'd', {affliction("lent_parade", 50)});
        hit(scene, 'd');
        CHECK(number_of(scene, "wayside_screen") == 1);
    }
    SECTION("the torches catch") {
        apply_effects(scene, 'd', {affliction("lent_torches", 50)});
        hit(scene, 'd');
        CHECK(suffers(scene.hero(), "burning"));
    }
    SECTION("the boom reaches the hero") {
        apply_effects(scene, 'd', {affliction("lent_drum", 50)});
        CHECK(scene.wait_until([&] { return suffers(scene.hero(), "shaken"); }, 10));
    }
}

} // namespace
} // namespace andon::test
