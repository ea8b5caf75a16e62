// What the hero is given of the true facts.
#include "support/catch.hpp"
#include "support/random_play.hpp"

namespace andon::test {
namespace {

using content::CreatureDef;

/// Counts the creatures and things in facts, and how many of them carry a true id.
struct IdCounter {
    int parts = 0;
    int ids = 0;

    void note(bool has_id) {
        ++parts;
        ids += has_id ? 1 : 0;
    }
    void add(const view::Who& who) { note(bool{who.id}); }
    void add(const view::Thing& thing) { note(bool{thing.id}); }
    void add(const view::Cause& cause) { add(cause.by); }

    template <class Part>
    void add(const Part& part) {
        if constexpr (is_instance<Part, std::optional>) {
            if (part) {
                add(*part);
            }
        } else if constexpr (is_instance<Part, std::vector>) {
            for (const auto& element : part) {
                add(element);
            }
        }
    }
};

view::Handle handle_shown(const Scene& scene, char glyph) {
    const view::SeenCreature* seen = scene.knowledge().creature_at(scene.actor(glyph).pos);
    REQUIRE(seen != nullptr);
    return seen->handle;
}

TEST_CASE("no perceived fact carries a true id", "[game][perception]") {
    IdCounter counter;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Scene scene = crowded_house(seed);
        Rng rng{seed};
        for (int count = 0; count < 200; ++count) {
            scene.submit(random_action(scene.knowledge(), rng), true);
        }
        for (const view::Fact& each : scene.perceived()) {
            each.visit([&](auto kind) {
                std::apply([&](const auto&... parts) { (counter.add(parts), ...); }, kind.parts());
            });
        }
    }
    CHECK(counter.parts > 500);
    CHECK(counter.ids == 0);
}

TEST_CASE("an attacker who is not seen is blank", "[game][perception]") {
    Scene scene{"#*@...s#", {.legend = creature('s', "test_slinger"), .dark = true}};
    REQUIRE(scene.wait_until([&] { return scene.count<fact::Wounded>('@') > 0; }, 12));
    CHECK(scene.facts<fact::Wounded>().at(0).cause.by.id == scene.id('s'));

    for (const view::Who& attacker : {scene.perceived<fact::Attacked>().at(0).who,
                                      scene.perceived<fact::Wounded>().at(0).cause.by}) {
        CHECK_FALSE(attacker.kind);
        CHECK_FALSE(attacker.handle);
        CHECK((attacker.pos == Pos{}));
    }
    CHECK(scene.perceived<fact::Attacked>().at(0).target.is_hero);
    CHECK(scene.count<fact::ItemThrown>('s') > 0);
    CHECK(scene.perceived<fact::ItemThrown>().empty());
}

TEST_CASE("a false shape holds in the facts", "[game][perception]") {
    Scene scene{"#@..f#", {.legend = creature('f', "test_fox")}};
    REQUIRE(scene.wait_until([&] { return scene.count<fact::Noticed>() > 0; }, 3));
    CHECK(scene.facts<fact::Noticed>().at(0).who.kind == keyed<CreatureDef>("test_fox"));
    CHECK(scene.perceived<fact::Noticed>().at(0).who.kind == keyed<CreatureDef>("test_watcher"));
}

TEST_CASE("a spirit's death is seen for what it is", "[game][perception]") {
    const bool spirit = GENERATE(false, true);
    Scene scene{"#@s#", {.legend = sleeper('s', spirit ? "test_eye" : "test_elder")}};
    while (scene.find('s') != nullptr) {
        scene.play(action::Strike{{scene.at('s')}}, true);
    }
    CHECK(scene.perceived<fact::Died>().at(0).fades == spirit);
}

TEST_CASE("an unknown item and a hidden quality stay unknown in the facts", "[game][perception]") {
    Scene scene{"#@#"};
    const auto tonic = keyed<content::ItemDef>("test_tonic");
    const content::Make thirsty{.qualities = {keyed<content::QualityDef>("test_thirsty")}};
    scene.play(action::Drop{{scene.give("test_tonic")}});
    scene.play(action::Drop{{scene.give("test_blade", 1, thirsty)}});
    const std::vector<fact::ItemDropped> truth = scene.facts<fact::ItemDropped>();
    const std::vector<fact::ItemDropped> shown = scene.perceived<fact::ItemDropped>();
    CHECK(truth.at(0).thing.kind == tonic);
    CHECK(shown.at(0).thing.kind == scene.world().appearances.at(tonic));
    CHECK(truth.at(1).thing.qualities.size() == 1);
    CHECK(shown.at(1).thing.qualities.empty());
}

TEST_CASE("a handle tells two of a kind apart, through moves, absence and a reload",
          "[game][perception]") {
    Scene scene{"#x#@.....b.a..y#",
                {.legend = creature('a', "test_guard", Direction::east) +
                           creature('b', "test_guard", Direction::east)}};
    const view::Handle walker = handle_shown(scene, 'a');
    const view::Handle stayer = handle_shown(scene, 'b');
    CHECK(walker);
    CHECK(stayer);
    CHECK(walker != stayer);

    scene.edit('a', [&](world::Actor& guard) { guard.mind.home = scene.at('y'); });
    scene.wait();
    CHECK(scene.perceived<fact::Moved>().at(0).who.handle == walker);
    scene.teleport('x');
    REQUIRE(scene.knowledge().creatures.empty());
    scene.wait(5);
    scene.reload();
    scene.teleport('@');
    REQUIRE(scene.actor('a').pos == scene.at('y'));
    CHECK(handle_shown(scene, 'a') == walker);
    CHECK(handle_shown(scene, 'b') == stayer);
}

TEST_CASE("a handle says nothing of those who have not been seen", "[game][perception]") {
    const Staging staging{.legend = creature('a', "test_dummy") + creature('h', "test_dummy")};
    CHECK(handle_shown(Scene{"#hhh#@.a#", staging}, 'a') ==
          handle_shown(Scene{"#...#@.a#", staging}, 'a'));
}

} // namespace
} // namespace andon::test
