// The bodies, rules and dialogue of dead heroes. Each rule is held against a ghost without it.
#include "rules/mechanics/conditions.hpp"
#include "rules/query/odds.hpp"
#include "support/campaign.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

using content::Manner;

constexpr std::string_view body = "hero_ghost_young";
constexpr std::string_view face_to_face = "#........@g#";

Scene haunted(std::string_view drawing, std::optional<Manner> manner, Staging staging = {}) {
    staging.legend += creature('g', body);
    Scene scene{drawing, staging};
    scene.edit([&](rules::RuleContext& context) {
        world::Actor& ghost = *context.actor(scene.id('g'));
        ghost.hp = ghost.max_hp = 100;
        if (manner) {
            rules::inflict_for_good(context, ghost, context.tuning.ghosts->rules.at(*manner), {});
        }
    });
    return scene;
}

/// What the hero would do to it with a roll of 40.
int harm_from(Scene scene, int cells_flown = 0) {
    scene.wait();
    int most = 0;
    scene.edit([&](rules::RuleContext& context) {
        const world::Actor& hero = *context.hero();
        const world::Actor& ghost = *context.actor(scene.id('g'));
        rules::Blow blow = rules::attacks_of(context.content, hero).front().blow();
        blow.cells_flown = cells_flown;
        most =
            rules::figures_of(context, hero, ghost, blow, rules::situation_of(context, hero, ghost))
                .damage(40, 0);
    });
    return most;
}

bool wait_to_be_hit(Scene& scene) {
    return scene.wait_until([&] { return scene.hero().hp < scene.hero().max_hp; }, 30);
}

TEST_CASE("a ghost keeps to where it fell until it is approached", "[rules][ghosts]") {
    Scene scene = haunted("#@...a.g#", {});
    scene.wait(30);
    CHECK(scene.attacks_on('@') == 0);
    CHECK(steps_between(scene.actor('g').pos, scene.at('g')) <= 2);
    scene.teleport('a');
    CHECK(wait_to_be_hit(scene));
}

TEST_CASE("a ghost that was cut down guards well, and is torn by a chase", "[rules][ghosts]") {
    CHECK(harm_from(haunted(face_to_face, Manner::blade)) * 2 ==
          harm_from(haunted(face_to_face, {})));
    const auto after_chase = [](std::optional<Manner> manner, int hp) {
        Scene scene = haunted(face_to_face, manner);
        scene.edit('g', [&](world::Actor& ghost) { ghost.hp = hp; });
        scene.wait();
        scene.walk("hhhh");
        return scene.actor('g').hp;
    };
    CHECK(after_chase(Manner::blade, 90) < 85);
    CHECK(after_chase({}, 90) >= 90);
    CHECK(after_chase(Manner::blade, 20) >= 20);
}

TEST_CASE("a ghost that was killed in the dark is open to those outside bright light",
          "[rules][ghosts]") {
    CHECK(harm_from(haunted(face_to_face, Manner::dark)) * 2 ==
          harm_from(haunted(face_to_face, {})));
    CHECK(harm_from(haunted(face_to_face, Manner::dark, {.dark = true})) ==
          harm_from(haunted(face_to_face, {}, {.dark = true})) * 2);
}

TEST_CASE("a ghost that the dead took mends, but not by a lamp or a flame", "[rules][ghosts]") {
    const auto mends = [](std::string_view drawing, std::optional<Manner> manner) {
        Scene scene = haunted(drawing, manner, {.dark = true});
        scene.edit('g', [](world::Actor& ghost) { ghost.hp = 50; });
        scene.wait(6);
        return scene.actor('g').hp >= 58;
    };
    CHECK(mends("#@g.#", Manner::spirit));
    CHECK_FALSE(mends("#@g.#", {}));
    CHECK_FALSE(mends("#@g*#", Manner::spirit));
    CHECK_FALSE(mends("#@g(#", Manner::spirit));
}

TEST_CASE("a ghost that burnt scorches its neighbour, until it is led into water",
          "[rules][ghosts]") {
    const auto scorches = [](std::optional<Manner> manner, std::string_view underfoot) {
        Scene scene = haunted("#a@g#", manner, {.legend = ground('a', "floor")});
        scene.edit([&](rules::RuleContext& context) {
            context.set_terrain(scene.at('g'), keyed<content::TerrainDef>(underfoot));
        });
        scene.wait(4);
        return scene.count<fact::Wounded>([](const fact::Wounded& wound) {
            return wound.element == content::Element::fire;
        }) > 0;
    };
    CHECK(scorches(Manner::fire, "floor"));
    CHECK_FALSE(scorches(Manner::fire, "shallows"));
    CHECK_FALSE(scorches({}, "floor"));
}

TEST_CASE("a ghost that wasted away poisons, and can be outwalked", "[rules][ghosts]") {
    const bool wasted = GENERATE(true, false);
    Scene scene = haunted(face_to_face, wasted ? std::optional{Manner::wasting} : std::nullopt);
    REQUIRE(wait_to_be_hit(scene));
    CHECK(suffers(scene.hero(), "poisoned") == wasted);
    scene.edit('g', [](world::Actor& ghost) { ghost.hp = 50; });
    scene.walk("hhhhhh");
    CHECK((scene.steps_apart('@', 'g') > 2) == wasted);
}

TEST_CASE("a ghost that the ground took holds on, and is a poor mark", "[rules][ghosts]") {
    CHECK(harm_from(haunted(face_to_face, Manner::ground), 3) * 3 <
          harm_from(haunted(face_to_face, {}), 3));
    const bool sunk = GENERATE(true, false);
    Scene scene = haunted(face_to_face, sunk ? std::optional{Manner::ground} : std::nullopt);
    REQUIRE(wait_to_be_hit(scene));
    scene.submit(action::Step{{Direction::west}}, true);
    CHECK((scene.hero().pos == scene.at('@')) == sunk);
}

TEST_CASE("a ghost that a spell killed shrugs off spells, and draws off ki", "[rules][ghosts]") {
    const bool hollow = GENERATE(true, false);
    Scene scene = haunted(face_to_face, hollow ? std::optional{Manner::magic} : std::nullopt,
                          {.role = "sorcerer"});
    const int ki = scene.hero().ki;
    REQUIRE(wait_to_be_hit(scene));
    CHECK((scene.hero().ki < ki) == hollow);
    scene.edit([&](rules::RuleContext& context) {
        CHECK(rules::harm_after_resistance(context, *context.actor(scene.id('g')), 20,
                                           content::Element::holy) == (hollow ? 5 : 20));
    });
}

Campaign before_a_ghost(int lanterns) {
    Campaign game = Campaign::on_the_road();
    game.visit_emptied("cave");
    game.edit([&](rules::RuleContext& context) { context.world().lanterns = lanterns; });
    game.play(action::DebugSpawn{std::string{body}, game.hero().pos});
    return game;
}

int flasks(const Scene& scene) {
    int count = 0;
    for (const world::Item& item : scene.hero().pack) {
        count += item.kind == keyed<content::ItemDef>("oil") ? item.count : 0;
    }
    return count;
}

TEST_CASE("two flasks of oil lay a ghost to rest, and one does not", "[rules][ghosts]") {
    Campaign game = before_a_ghost(50);
    game.give("oil");
    game.talk_to(body);
    CHECK_THROWS(game.say("my oil"));
    game.play(action::TakeLeave{});
    game.give("oil");
    game.talk_to(body);
    game.say("my oil");
    CHECK(game.someone(body) == nullptr);
    CHECK(flasks(game) == 0);
    CHECK(game.world().lanterns == 50);
}

TEST_CASE("a ghost takes three lanterns of many, and one of few", "[rules][ghosts]") {
    const auto [before, after] = GENERATE(std::pair{20, 17}, std::pair{12, 11});
    Campaign game = before_a_ghost(before);
    game.talk_to(body);
    game.say("lanterns to walk by");
    CHECK(game.someone(body) == nullptr);
    CHECK(game.world().lanterns == after);
}

} // namespace
} // namespace andon::test
