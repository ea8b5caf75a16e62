#include "rules/loop/population.hpp"
#include "rules/mechanics/awareness/awareness.hpp"
#include "rules/story/shops.hpp"
#include "support/campaign.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

TEST_CASE("a foe that is swapped onto stakes is hurt by them", "[rules]") {
    Scene scene{"#@s.d#", {.legend = ground('s', "stakes") + creature('d', "test_dummy")}};
    scene.play(action::Step{{Direction::east}}, true);
    apply_effects(scene, 'd', {effect::Swap{}});
    REQUIRE(scene.actor('d').pos == scene.at('s'));
    CHECK(scene.actor('d').hp < scene.actor('d').max_hp);
}

TEST_CASE("a rat is no stronger foe, however hurt the hero is", "[rules]") {
    const std::string foe = GENERATE("rat", "red_oni");
    Scene scene{"#@f#", {creature('f', foe), false, "samurai"}};
    scene.edit([&](rules::RuleContext& context) {
        context.hero()->hp = 2;
        rules::start_hunt(context, *context.actor(scene.id('f')), *context.hero());
    });
    apply_effects(scene, 'f', {effect::Harm{Dice::exactly(99)}});
    CHECK(scene.game().ledger().empty() == (foe == "rat"));
}

TEST_CASE("five bombs in a fire make five blasts", "[rules]") {
    const auto wounds = [](int bombs) {
        Scene scene{"#@####bd#",
                    {.legend = thing('b', "powder_pot", bombs) + sleeper('d', "test_dummy")}};
        apply_effects(scene, 'b', {effect::Ignite{}});
        scene.wait(5);
        return scene.count<fact::Wounded>('d');
    };
    CHECK(wounds(1) == 1);
    CHECK(wounds(5) == 5);
}

TEST_CASE("a spent bell that is sold and bought back is still spent", "[rules]") {
    Scene scene{"#@#"};
    const char letter = scene.give("cracked_bell");
    scene.edit([&](rules::RuleContext& context) {
        const auto shop = keyed<content::ShopDef>("test_stall");
        world::Actor& hero = *context.hero();
        hero.pack.back().charges = 0;
        context.player.money = 1000;
        context.story().shops[shop] = {};
        rules::sell_one(context, hero, shop, letter);
        rules::buy_one(context, hero, shop,
                       static_cast<int>(context.story().shops.at(shop).wares.size()) - 1);
    });
    CHECK(scene.carried('@', "cracked_bell") == 1);
    CHECK(scene.hero().pack.back().charges == 0);
}

TEST_CASE("dropping a relic does not make the levels ahead easier", "[rules]") {
    Scene scene{"#@r#", {.legend = thing('r', "relic_bell")}};
    scene.walk("l");
    scene.play(action::PickUp{});
    scene.play(action::Drop{{scene.letter_of("relic_bell")}}, true);
    scene.reload();
    scene.edit([](rules::RuleContext& context) {
        CHECK(rules::circumstances(context, context.hero()).relics == 1);
    });
}

TEST_CASE("a murder counts, though its witness follows the hero downstairs", "[rules]") {
    Scene scene{"#v@>w#",
                {.legend = sleeper('v', "test_citizen") + creature('w', "test_constable"),
                 .below = "#<..#"}};
    const int before = scene.knowledge().hero.honour;
    scene.teleport('>');
    apply_effects(scene, 'v', {effect::Harm{Dice::exactly(50)}});
    scene.play(action::Climb{}, true);
    CHECK(scene.knowledge().hero.honour < before);
}

TEST_CASE("a follower who finds no room waits, with its pack", "[rules]") {
    Scene scene{"#@>t#", {.legend = creature('t', "test_watchman"), .below = "#<#"}};
    scene.walk("l.");
    REQUIRE(scene.awareness('t') == Awareness::hunting);
    scene.play(action::Climb{});
    scene.reload();
    CHECK(scene.find('t') == nullptr);
    scene.play(action::Climb{});
    CHECK(scene.carried('t', "test_lantern") == 1);
}

TEST_CASE("the magistrate's death by another hand costs no honour", "[rules]") {
    Campaign run;
    run.visit_emptied("mansion", 1);
    run.visit_emptied("mansion", 3);
    const int before = run.honour();
    run.edit([](rules::RuleContext& context) {
        const content::Effects blow{effect::Harm{Dice::exactly(999)}};
        for (const world::Actor* actor : context.level().actors.all()) {
            if (actor->kind == keyed<content::CreatureDef>("magistrate")) {
                rules::queue_effects(context, blow, *actor, {});
            }
        }
        rules::resolve_pending(context);
    });
    run.wait();
    run.fetch("relic_mirror");
    CHECK(run.stage("mirror") == "killed");
    CHECK(run.honour() >= before);
}

} // namespace
} // namespace andon::test
