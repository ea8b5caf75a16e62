// Creatures that look alike are told apart, and what happened is not inferred from its results.
#include "pilot/interrupt_watcher.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/ui_harness.hpp"

namespace andon::test {

namespace {

void move(Scene& scene, char glyph, Pos to) {
    const world::ActorId id = scene.id(glyph);
    scene.edit([&](rules::RuleContext& context) {
        context.level().actors.move(*context.actor(id), to);
        rules::look_around(context);
    });
}

} // namespace

TEST_CASE("a foe that takes the place of its twin is new", "[pilot]") {
    Scene scene{R"(
        ##########
        #@...a.#b#
        ########c#
        ##########)",
                {creature('a', "test_dummy", Direction::east) +
                 creature('b', "test_dummy", Direction::east)}};
    pilot::InterruptWatcher watcher;
    watcher.begin(scene.knowledge());
    move(scene, 'a', scene.at('c'));
    move(scene, 'b', scene.at('a'));
    CHECK(watcher.interrupts(scene.game(), {}).has_value());
}

TEST_CASE("a foe that stays in view is not new, however far it moves", "[pilot]") {
    Scene scene{"############\n#@.a......x#\n############",
                {creature('a', "test_dummy", Direction::east)}};
    pilot::InterruptWatcher watcher;
    watcher.begin(scene.knowledge());
    move(scene, 'a', scene.at('x'));
    REQUIRE(scene.knowledge().nearest_foe() != nullptr);
    CHECK_FALSE(watcher.interrupts(scene.game(), {}).has_value());
}

TEST_CASE("a wound interrupts even if it has healed, and lost health alone does not", "[pilot]") {
    Scene scene{"###\n#@#\n###"};
    pilot::InterruptWatcher watcher;
    watcher.begin(scene.knowledge());
    view::Who hero;
    hero.is_hero = true;
    CHECK(watcher.interrupts(scene.game(), {.facts = {fact::Wounded{.who = hero, .damage = 1}}})
              .has_value());
    scene.edit('@', [](world::Actor& actor) { --actor.hp; });
    CHECK_FALSE(watcher.interrupts(scene.game(), {}).has_value());
}

TEST_CASE("walking up to someone follows the one who was chosen, and not a namesake", "[pilot]") {
    Scene scene{R"(
        ############
        #@........a#
        #x........b#
        ############)",
                {creature('a', "screen_pedlar") + creature('b', "screen_pedlar")}};
    const pilot::AutoAction walk = pilot::walk_up_to(scene.at('a'), pilot::Touch::bump);
    const auto next = [&](const pilot::AutoAction& auto_action) {
        return std::get<view::Action>(auto_action(scene.knowledge()));
    };
    REQUIRE(std::holds_alternative<action::Step>(next(walk)));
    move(scene, 'a', scene.at('x'));
    move(scene, 'b', scene.at('a'));
    CHECK(std::get<action::Step>(next(walk)).way == Direction::south);
}

} // namespace andon::test
