// What each origin's rule gives and costs, and the feats that open the origins.
#include "base/text.hpp"
#include "rules/query/odds.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

using content::OriginDef;
using content::SpellDef;

/// A dark drawing, its rows parted by `|`. `m` is of the kind given, and `B` is a brute.
struct Sketch {
    std::string_view drawing;
    std::string_view foe = "test_brute";
};

/// The hero has a shut lantern, a plain sword and much health, so that no kit makes a difference.
Scene scene_of(const Sketch& sketch, const std::string& role, const std::string& origin = {}) {
    Staging staging{.legend = creature('m', sketch.foe) + creature('B', "test_brute") +
                              ground('o', "dark_andon") + ground('f', "fire"),
                    .dark = true,
                    .role = role};
    staging.terms.origin = origin;
    Scene scene{replaced(std::string{sketch.drawing}, "|", "\n"), staging};
    scene.edit([](rules::RuleContext& context) {
        world::Actor& hero = *context.hero();
        hero.pack.clear();
        hero.hp = hero.max_hp = 500;
        hero.facing = Direction::east;
    });
    scene.give("lantern");
    scene.give("field_sword");
    scene.edit('@', [](world::Actor& hero) { hero.pack.back().worn = true; });
    return scene;
}

/// The same drawing, with an origin and with its plain class.
struct Pair {
    Scene with;
    Scene plain;

    Pair(const std::string& origin, const Sketch& sketch)
        : with{scene_of(sketch, role_of(origin), origin)}, plain{
                                                               scene_of(sketch, role_of(origin))} {}

    static std::string role_of(const std::string& origin) {
        return test_content()->key((*test_content())[keyed<OriginDef>(origin)].role);
    }
    void both(const std::function<void(Scene&)>& script) {
        script(with);
        script(plain);
    }
    void play(const view::Action& action) {
        both([&](Scene& scene) { scene.play(action, true); });
    }
    void wait(int turns) {
        both([&](Scene& scene) { scene.wait(turns); });
    }
};

view::Odds odds_between(Scene& scene, char attacker, char target) {
    view::Odds odds;
    scene.edit([&](const rules::RuleContext& context) {
        const world::Actor& one = *context.actor(scene.id(attacker));
        odds = rules::odds_of(context, one, *context.actor(scene.id(target)),
                              *rules::blow_of(context.content, one, {}));
    });
    return odds;
}

int best_blow(Scene& scene) {
    return odds_between(scene, '@', 'm').most_damage;
}

int worst_wound(Scene& scene) {
    return odds_between(scene, 'm', '@').most_damage;
}

void strike(Scene& scene) {
    scene.play(action::Strike{{scene.actor('m').pos}}, true);
}

void strike_until_it_lands(Scene& scene) {
    const int health = scene.actor('m').hp;
    for (int tries = 0; tries < 30 && scene.actor('m').hp == health; ++tries) {
        strike(scene);
    }
}

void wait_for_a_wound(Scene& scene) {
    scene.forget();
    REQUIRE(scene.wait_until([&] { return scene.count<fact::Wounded>('@') > 0; }, 40));
}

void cast_dart(Scene& scene) {
    scene.play(action::Cast{keyed<SpellDef>("fire_dart"), scene.actor('m').pos}, true);
}

void rouse(Scene& scene) {
    apply_effects(scene, 'm', {effect::Provoke{}});
}

bool has_flame(const Scene& scene) {
    return scene.knowledge().lantern()->lit;
}

TEST_CASE("a fire watchman walks through fire, and carries less light", "[rules][origins]") {
    Pair walk{"fire_watchman", {"@f"}};
    walk.play(action::Step{{Direction::east}});
    CHECK(walk.with.hero().hp == 500);
    CHECK(walk.plain.hero().hp < 500);

    Pair light{"fire_watchman", {"@...x"}};
    light.play(action::Widen{});
    CHECK(light.with.brightness('x') < light.plain.brightness('x'));
}

TEST_CASE("a fire watchman spills his lantern only when beset", "[rules][origins]") {
    Pair beset{"fire_watchman", {"x@m"}};
    beset.both(rouse);
    beset.play(action::Widen{});
    beset.play(action::Shutter{});
    CHECK(beset.with.terrain('x') == "fire");
    CHECK(beset.plain.terrain('x') == "floor");
    CHECK(beset.with.knowledge().lantern()->turns_left <
          beset.plain.knowledge().lantern()->turns_left);

    Pair alone{"fire_watchman", {"x@"}};
    alone.play(action::Widen{});
    alone.play(action::Shutter{});
    CHECK(alone.with.terrain('x') == "floor");
}

TEST_CASE("a duellist's cut is strong from the scabbard, and weak after", "[rules][origins]") {
    Pair pair{"roadside_duellist", {"@m"}};
    pair.both(rouse);
    CHECK(best_blow(pair.with) > best_blow(pair.plain));
    pair.both(strike);
    CHECK(best_blow(pair.with) < best_blow(pair.plain));
    pair.wait(1);
    CHECK(best_blow(pair.with) < best_blow(pair.plain));
    pair.wait(1);
    CHECK(best_blow(pair.with) > best_blow(pair.plain));
}

TEST_CASE("a gunner's shot scatters hunters, and his blows are weak", "[rules][origins]") {
    Pair pair{"matchlock_gunner", {"....@m........"}};
    pair.both(rouse);
    CHECK(best_blow(pair.with) < best_blow(pair.plain));
    pair.both([](Scene& scene) {
        scene.give("matchlock");
        scene.play(action::Throw{scene.give("lead_shot"), scene.at('m')}, true);
    });
    CHECK(pair.with.attacks_on('@') < pair.plain.attacks_on('@'));
}

TEST_CASE("a kill leaves a round for a gunner who is short of them", "[rules][origins]") {
    for (const int carried : {2, 3}) {
        Pair pair{"matchlock_gunner", {"@m", "test_straw_man"}};
        pair.both([&](Scene& scene) {
            scene.give("lead_shot", carried);
            apply_effects(scene, 'm', {effect::Harm{Dice::exactly(5)}});
        });
        CHECK(pair.with.lying(pair.with.at('@'), "lead_shot") == 3 - carried);
        CHECK(pair.plain.lying(pair.plain.at('@'), "lead_shot") == 0);
    }
}

TEST_CASE("a lute priest knows what is near, and nothing else", "[rules][origins]") {
    Pair pair{"blind_lute_priest", {"x.#@.....y*"}};
    CHECK(pair.with.knowledge().sees(pair.with.at('x')));
    CHECK_FALSE(pair.plain.knowledge().sees(pair.plain.at('x')));
    CHECK_FALSE(pair.with.knowledge().sees(pair.with.at('y')));
    CHECK(pair.plain.knowledge().sees(pair.plain.at('y')));

    Pair fight{"blind_lute_priest", {"@m"}};
    fight.both(rouse);
    CHECK(odds_between(fight.with, '@', 'm').hit > odds_between(fight.plain, '@', 'm').hit);
}

TEST_CASE("an ascetic leaps freely and strikes hard on landing", "[rules][origins]") {
    Pair pair{"mountain_ascetic", {"@..m", "test_dummy"}};
    pair.both(rouse);
    pair.play(action::Leap{{Direction::east}});
    CHECK(best_blow(pair.with) > best_blow(pair.plain));
    pair.both(strike);
    CHECK(best_blow(pair.with) == best_blow(pair.plain));
    CHECK_FALSE(pair.with.refusal(action::Leap{{Direction::west}}));
    CHECK(pair.plain.refusal(action::Leap{{Direction::west}}) == Code::winded);
}

TEST_CASE("a hit stops an ascetic's feet for one turn", "[rules][origins]") {
    Pair pair{"mountain_ascetic", {"..@m"}};
    pair.both(rouse);
    pair.both(wait_for_a_wound);
    CHECK(pair.with.refusal(action::Step{{Direction::west}}) == Code::held);
    CHECK_FALSE(pair.plain.refusal(action::Step{{Direction::west}}));
    pair.with.wait();
    CHECK_FALSE(pair.with.refusal(action::Step{{Direction::west}}));
}

TEST_CASE("a grave keeper meets spirits best in the dark", "[rules][origins]") {
    Pair pair{"grave_keeper", {"@m", "test_shade"}};
    pair.both(rouse);
    CHECK(best_blow(pair.with) > best_blow(pair.plain));
    CHECK(worst_wound(pair.with) < worst_wound(pair.plain));
    pair.play(action::Widen{});
    CHECK(best_blow(pair.with) < best_blow(pair.plain));
    CHECK(worst_wound(pair.with) == worst_wound(pair.plain));
}

TEST_CASE("a lamplighter is overlooked by a lamp, and sees little without", "[rules][origins]") {
    Pair lit{"town_lamplighter", {"*.@.m", "test_watcher"}};
    lit.play(action::Step{{Direction::west}});
    lit.wait(4);
    CHECK(lit.with.awareness('m') == Awareness::calm);
    CHECK(lit.plain.awareness('m') == Awareness::hunting);

    Pair dark{"town_lamplighter", {"@..x"}};
    CHECK_FALSE(dark.with.knowledge().sees(dark.with.at('x')));
    CHECK(dark.plain.knowledge().sees(dark.plain.at('x')));
}

TEST_CASE("a lamplighter shakes off a hunt by lighting a lamp", "[rules][origins]") {
    Pair pair{"town_lamplighter", {"o@....m"}};
    pair.both(rouse);
    pair.play(action::Operate{{Direction::west}});
    pair.wait(1);
    CHECK(pair.with.awareness('m') == Awareness::calm);
    CHECK(pair.plain.awareness('m') == Awareness::hunting);
}

TEST_CASE("a shadow treader needs the light behind the foe", "[rules][origins]") {
    Pair on_it{"shadow_treader", {"@.m*"}};
    on_it.wait(1);
    on_it.both(rouse);
    const Pos held_at = on_it.with.actor('m').pos;
    on_it.wait(3);
    CHECK(on_it.with.actor('m').pos == held_at);
    CHECK(on_it.with.attacks_on('@') == 0);
    CHECK(on_it.plain.attacks_on('@') > 0);
    CHECK(best_blow(on_it.with) > best_blow(on_it.plain));

    Pair off_it{"shadow_treader", {"*@m"}};
    off_it.both(rouse);
    CHECK(best_blow(off_it.with) < best_blow(off_it.plain));
}

TEST_CASE("a tumbler changes places with a foe, and cannot throw", "[rules][origins]") {
    Pair pair{"street_tumbler", {"*@m"}};
    pair.both(rouse);
    pair.both(strike_until_it_lands);
    CHECK(pair.with.hero().pos == pair.with.at('m'));
    CHECK(pair.plain.hero().pos == pair.plain.at('@'));
    CHECK(suffers(pair.with.actor('m'), "origin_wrong_footed"));
    CHECK(pair.with.refusal(action::Throw{pair.with.give("stone"), pair.with.actor('m').pos}));
    CHECK_FALSE(pair.plain.refusal(action::Throw{pair.plain.give("stone"), pair.plain.at('m')}));
}

TEST_CASE("a geomancer's circle pays for staying, and charges for leaving", "[rules][origins]") {
    Pair pair{"geomancer", {"..@m"}};
    pair.both(cast_dart);
    CHECK(pair.with.hero().ki == pair.plain.hero().ki);
    pair.both(cast_dart);
    CHECK(pair.with.hero().ki > pair.plain.hero().ki);
    CHECK(worst_wound(pair.with) < worst_wound(pair.plain));
    pair.both([](Scene& scene) { scene.walk("hh"); });
    CHECK(pair.with.world().now > pair.plain.world().now);
    CHECK(worst_wound(pair.with) == worst_wound(pair.plain));
}

TEST_CASE("a rain-maker's spell slows a hunter, and costs the flame", "[rules][origins]") {
    Pair pair{"rain_maker", {"@....m"}};
    pair.play(action::Widen{});
    pair.both(rouse);
    pair.both(cast_dart);
    CHECK_FALSE(has_flame(pair.with));
    CHECK(has_flame(pair.plain));
    pair.wait(5);
    CHECK(pair.with.attacks_on('@') < pair.plain.attacks_on('@'));
}

TEST_CASE("a curse-nailer is always lit, and pays back a wound", "[rules][origins]") {
    Pair pair{"curse_nailer", {"@m"}};
    CHECK(pair.with.is_lit('@'));
    CHECK_FALSE(pair.plain.is_lit('@'));
    pair.both(rouse);
    pair.both(wait_for_a_wound);
    pair.both([](Scene& scene) { apply_effects(scene, 'm', {effect::Harm{Dice::exactly(10)}}); });
    CHECK(pair.with.actor('m').hp == pair.plain.actor('m').hp - 5);
}

TEST_CASE("each class has three origins, and one needs no feat", "[rules][origins]") {
    const content::Content& content = *test_content();
    for (const std::string_view role : {"samurai", "sohei", "ninja", "sorcerer"}) {
        int all = 0;
        int free = 0;
        for (const auto ref : content.all<OriginDef>()) {
            if (content.key(content[ref].role) == role) {
                ++all;
                free += content[ref].opened_by ? 0 : 1;
                CHECK(content[ref].description.size() <= 200);
            }
        }
        CHECK(all == 3);
        CHECK(free == 1);
    }
}

bool has_earned(const Scene& scene, std::string_view feat) {
    return std::ranges::count(scene.world().player.chronicle.feats, keyed<content::FeatDef>(feat)) >
           0;
}

/// Whether killing `m`, once it hunts the hero and is under a condition, earns a feat.
bool kill_earns(std::string_view feat, const Sketch& sketch, std::string_view condition = {},
                int wounds = 0) {
    Scene scene = scene_of(sketch, "tester");
    rouse(scene);
    if (!condition.empty()) {
        apply_effects(scene, 'm', {affliction(condition, 5)});
    }
    scene.edit('@', [&](world::Actor& hero) { hero.hp -= wounds; });
    apply_effects(scene, 'm', {effect::Harm{Dice::exactly(50'000)}});
    REQUIRE(scene.find('m') == nullptr);
    return has_earned(scene, feat);
}

TEST_CASE("feats of killing are earned, and not by a near miss", "[rules][origins]") {
    CHECK(kill_earns("origin_not_a_scratch", {"@m"}, "challenged"));
    CHECK_FALSE(kill_earns("origin_not_a_scratch", {"@m"}, "challenged", 10));
    CHECK_FALSE(kill_earns("origin_not_a_scratch", {"@m"}));

    CHECK(kill_earns("origin_long_shot", {"@.....m"}));
    CHECK_FALSE(kill_earns("origin_long_shot", {"@....m"}));

    CHECK(kill_earns("origin_on_its_own_ground", {"@m", "test_shade"}));
    CHECK_FALSE(kill_earns("origin_on_its_own_ground", {"*@m", "test_shade"}));
    CHECK_FALSE(kill_earns("origin_on_its_own_ground", {"@m"}));

    CHECK(kill_earns("origin_shadow_tag", {"@m*"}));
    CHECK_FALSE(kill_earns("origin_shadow_tag", {"*@m"}));

    CHECK(kill_earns("origin_borrowed_light", {"@......m*", "test_shade"}));
    CHECK_FALSE(kill_earns("origin_borrowed_light", {"@.m*", "test_shade"}));
    CHECK_FALSE(kill_earns("origin_borrowed_light", {"@......m", "test_shade"}));

    CHECK(kill_earns("origin_nailed_down", {"*@.m"}, "pinned"));
    CHECK_FALSE(kill_earns("origin_nailed_down", {"*@.m"}));
    CHECK_FALSE(kill_earns("origin_nailed_down", {"@.m"}, "pinned"));
}

TEST_CASE("a leap is a feat only over something solid", "[rules][origins]") {
    const auto earns = [](std::string_view drawing) {
        Scene scene = scene_of({drawing}, "tester");
        rouse(scene);
        scene.play(action::Leap{{Direction::east}}, true);
        return has_earned(scene, "origin_over_the_table");
    };
    CHECK(earns("@o.m"));
    CHECK_FALSE(earns("@..m"));
    CHECK_FALSE(earns("@o...m"));
}

TEST_CASE("a dazzle is a feat only in a crowd", "[rules][origins]") {
    const auto earns = [](std::string_view drawing) {
        Scene scene = scene_of({drawing}, "tester");
        scene.wait(2);
        scene.play(action::AimBeam{{Direction::east}}, true);
        REQUIRE(scene.count<fact::Dazzled>() > 0);
        return has_earned(scene, "origin_in_the_thick");
    };
    CHECK(earns(".B|@m|.B"));
    CHECK_FALSE(earns(".B|@m|.."));
}

} // namespace
} // namespace andon::test
