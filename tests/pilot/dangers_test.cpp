// Automatic moves stop for whatever harm the hero can see coming, and say what it is.
#include "rules/mechanics/fire.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/ui_harness.hpp"

namespace andon::test {

namespace {

int wounds_of(const Scene& scene) {
    return scene.count<fact::Wounded>(
        [&](const fact::Wounded& wound) { return wound.who.id == scene.hero().id; });
}

/// Much of it will burn, and there are stakes, fuses, lit torches and bystanders in it. It has no
/// tall grass, which would hide a fuse and not stop its blast.
std::string perilous_room(Rng& rng) {
    constexpr Pos size{22, 9};
    constexpr std::string_view furnishings = "..........oooooogggg####^^vk(!";
    std::string drawing;
    for (const Pos pos : Rect{0, 0, size.x, size.y}) {
        if (Rect{0, 0, size.x, size.y}.on_edge(pos)) {
            drawing += pos.x == size.x - 1 ? "#\n" : "#";
        } else if (pos == Pos{1, 4} || pos == Pos{size.x - 2, 4}) {
            drawing += pos.x == 1 ? '@' : 'x';
        } else {
            const char glyph = rng.pick(furnishings);
            drawing += glyph == 'k' && rng.percent(70) ? '.' : glyph;
        }
    }
    return drawing;
}

} // namespace

TEST_CASE("nothing automatic goes on with a lit fuse in the pack", "[pilot]") {
    const std::string keys = GENERATE("o", "L", "R a");
    UiHarness harness{"################################\n#@............................+.#"};
    harness.scene.play(action::Use{{harness.scene.give("blasting_keg")}});
    const int turn = harness.turn();
    harness.press(keys);
    CHECK(harness.turn() == turn);
    CHECK_THAT(harness.words(), says("Not while you are within reach of a blast."));
    CHECK_THAT(harness.words(), says("A blast here in 5"));
}

TEST_CASE("rest stops before a spreading fire arrives", "[pilot]") {
    UiHarness harness{"###########\n#@ooooooof#\n###########",
                      {ground('o', "spilt_oil") + ground('f', "spilt_oil") +
                       R"("@" = { hero = true, terrain = "spilt_oil" })"}};
    apply_effects(harness.scene, 'f', {effect::Ignite{}});
    harness.press("R a");
    CHECK(harness.turn() > 0);
    CHECK(wounds_of(harness.scene) == 0);
    CHECK_THAT(harness.words(), says("Not while you are in the path of the fire."));
}

TEST_CASE("travel stops short of a blast, and goes round one if it can", "[pilot]") {
    const std::string keg = R"(k = { item = "powder_pot", lit = true })";
    UiHarness barred{"##########\n#@..k...x#\n##########", {keg}};
    barred.screen.run_auto_action(pilot::travel_to(barred.scene.at('x')));
    barred.press("");
    CHECK(barred.hero() == barred.scene.at('@'));
    CHECK_THAT(barred.words(), says("Another step would put you within reach of a blast."));

    UiHarness open{R"(
        ##########
        #@..k...x#
        #........#
        #........#
        #........#
        ##########)",
                   {keg}};
    const Path route = pilot::route_to(open.scene.knowledge(), open.scene.at('x')).value();
    CHECK(std::ranges::none_of(
        route, [&](Pos pos) { return open.scene.knowledge().danger_at(pos).has_value(); }));
}

TEST_CASE("a hazard across the only way is named", "[pilot]") {
    UiHarness harness{"######################\n#@.f................x#\n######################",
                      {ground('f', "stakes")}};
    harness.press("o");
    CHECK_THAT(harness.words(), says("What is left to explore lies beyond the bamboo stakes."));
    harness.scene.play(action::DebugReveal{});
    harness.screen.run_auto_action(pilot::travel_to(harness.scene.at('x')));
    harness.press("");
    CHECK_THAT(harness.words(), says("The only way there is over the bamboo stakes."));
}

TEST_CASE("automatic moves come to no harm that could be foreseen, and spend nothing",
          "[pilot][property]") {
    int turns_played = 0;
    int stops_for_danger = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Rng rng{seed};
        const std::string drawing = perilous_room(rng);
        CAPTURE(seed, drawing);
        UiHarness harness{drawing,
                          {.legend = ground('o', "spilt_oil") + ground('g', "grass") +
                                     ground('^', "stakes") + creature('v', "test_wanderer") +
                                     "k = { item = 'blasting_keg', lit = true }\n"
                                     "'!' = { item = 'powder_pot' }\n",
                           .seed = seed}};
        Scene& scene = harness.scene;
        scene.edit([&](rules::RuleContext& context) {
            rules::ignite(context, rng.inside({6, 1, 14, 7}), {});
            rules::look_around(context);
        });
        const std::array moves{pilot::explore(), pilot::travel_to(scene.at('x')),
                               pilot::run(Direction::east),
                               pilot::wait_until(view::Daylight::dawn)};
        for (int round = 0; round < 6 && !suffers(scene.hero(), "burning"); ++round) {
            const view::HeroSheet before = scene.knowledge().hero;
            const int turn = harness.turn();
            harness.screen.should_stop = [&] { return harness.turn() > turn + 15; };
            scene.forget();
            harness.screen.run_auto_action(pilot::AutoAction{rng.pick(moves)});
            harness.press("");
            const view::HeroSheet& after = scene.knowledge().hero;
            CHECK(wounds_of(scene) == 0);
            CHECK(after.honour == before.honour);
            CHECK(after.pack.size() >= before.pack.size());
            CHECK(std::ranges::none_of(after.pack, &view::CarriedItem::lit));
            turns_played += harness.turn() - turn;
            stops_for_danger += harness.words().find("the fire") != std::string::npos ||
                                        harness.words().find("a blast") != std::string::npos
                                    ? 1
                                    : 0;
            scene.wait();
        }
    }
    CHECK(turns_played > 400);
    CHECK(stops_for_danger > 20);
}

} // namespace andon::test
