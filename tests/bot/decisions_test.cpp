// The careful bot's main decisions, and where the other styles part from it.
#include "bot/bot.hpp"
#include "bot/concerns.hpp"
#include "rules/mechanics/awareness/awareness.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"
#include "support/scene.hpp"

namespace andon::test {
namespace {

using bot::PlayStyle;

constexpr std::string_view corridor = R"(
    ###########
    #@...f....#
    ###########)";

Scene facing(std::string_view foe, std::string_view drawing = corridor, bool dark = true) {
    Scene scene{drawing, {.legend = creature('f', foe), .dark = dark, .role = "samurai"}};
    scene.edit([&](rules::RuleContext& rules) {
        for (world::Actor* actor : rules.level().actors.all()) {
            if (!rules.is_hero(*actor)) {
                rules::start_hunt(rules, *actor, *rules.hero());
            }
        }
    });
    return scene;
}

/// False if it does not come about within so many commands.
bool plays_until(Scene& scene, PlayStyle style, int most, const std::function<bool()>& done) {
    bot::Bot bot{style, 1};
    for (int commands = 0; commands < most && !done() && !scene.world().ending; ++commands) {
        if (!std::holds_alternative<view::Accepted>(
                scene.submit(bot.next(scene.game()).action, true))) {
            scene.wait();
        }
    }
    return done();
}

view::Action first_move(const Scene& scene, PlayStyle style = PlayStyle::careful) {
    return bot::Bot{style, 1}.next(scene.game()).action;
}

bool is_lit(const Scene& scene) {
    return scene.knowledge().lantern()->lit;
}

void wound(Scene& scene, int percent_left) {
    scene.edit('@', [&](world::Actor& hero) { hero.hp = hero.max_hp * percent_left / 100; });
}

TEST_CASE("every bot but always_dark lights a spirit that is upon it", "[bot]") {
    const PlayStyle style = GENERATE(PlayStyle::careful, PlayStyle::switcher, PlayStyle::lightblind,
                                     PlayStyle::always_dark);
    Scene scene = facing("hungry_ghost", "#####\n#@f.#\n#####");
    CHECK(plays_until(scene, style, 2, [&] { return is_lit(scene); }) ==
          (style != PlayStyle::always_dark));
}

TEST_CASE("careful dazzles a man who closes with it, and switch never does", "[bot]") {
    const PlayStyle style = GENERATE(PlayStyle::careful, PlayStyle::switcher);
    Scene scene = facing("bandit");
    CHECK(plays_until(scene, style, 8, [&] { return scene.count<fact::Dazzled>() > 0; }) ==
          (style == PlayStyle::careful));
}

TEST_CASE("careful shutters for a man who has not seen it, and lightblind does not", "[bot]") {
    Scene scene{corridor, {.legend = sleeper('f', "bandit"), .role = "samurai"}};
    scene.play(action::Shutter{});
    CHECK(std::holds_alternative<action::Shutter>(first_move(scene)));
    CHECK_FALSE(std::holds_alternative<action::Shutter>(first_move(scene, PlayStyle::lightblind)));
}

TEST_CASE("careful steps out from under a heavy blow, and reckless stays", "[bot]") {
    Scene scene = facing("door_guard", "#####\n#...#\n#.@f#\n#...#\n#####", false);
    const auto is_marked = [&] {
        return scene.knowledge().marker_at(scene.hero().pos, view::MarkerKind::strike) != nullptr;
    };
    scene.edit('@', [](world::Actor& hero) { hero.hp = hero.max_hp = 500; });
    REQUIRE(scene.wait_until(is_marked, 30));
    CHECK_FALSE(std::holds_alternative<action::Step>(first_move(scene, PlayStyle::reckless)));
    const view::Action move = first_move(scene);
    REQUIRE(std::holds_alternative<action::Step>(move));
    CHECK(scene.knowledge().marker_at(scene.hero().pos + std::get<action::Step>(move).way,
                                      view::MarkerKind::strike) == nullptr);
}

TEST_CASE("careful takes medicine in a fight only when it is badly hurt", "[bot]") {
    const int health = GENERATE(20, 90);
    Scene scene = facing("rat", "#####\n#@f.#\n#####", false);
    scene.give("salve");
    wound(scene, health);
    const view::Action move = first_move(scene);
    const auto* use = std::get_if<action::Use>(&move);
    CHECK((use != nullptr && use->letter == scene.letter_of("salve")) == (health == 20));
}

TEST_CASE("against a crowd careful backs into a passage", "[bot]") {
    Scene scene = facing("bandit", R"(
        #############
        ####........#
        #..x.@....ff#
        ####......ff#
        #############)",
                         false);
    CHECK(plays_until(scene, PlayStyle::careful, 4,
                      [&] { return scene.hero().pos.x <= scene.at('x').x; }));
}

TEST_CASE("careful rests a scratch only with lanterns to spare, and always_rests always", "[bot]") {
    const auto rests = [](PlayStyle style, int health, int lanterns) {
        Scene scene{"#########\n#@......#\n#########", {.role = "samurai"}};
        wound(scene, health);
        scene.edit([&](rules::RuleContext& rules) { rules.world().lanterns = lanterns; });
        bot::BotMemory memory{style, Rng{1}};
        bot::BotContext context{scene.game(), memory};
        bot::do_upkeep(context);
        return memory.resting;
    };
    CHECK(rests(PlayStyle::careful, 95, 60));
    CHECK(rests(PlayStyle::careful, 50, 10));
    CHECK_FALSE(rests(PlayStyle::careful, 95, 10));
    CHECK(rests(PlayStyle::always_rests, 95, 10));
}

TEST_CASE("careful keeps its light on a spirit with a gaze", "[bot]") {
    Scene scene = facing("wet_woman", "#####\n#@f.#\n#####");
    scene.edit('f', [](world::Actor& foe) { foe.hp = foe.max_hp = 500; });
    scene.edit('@', [](world::Actor& hero) { hero.hp = hero.max_hp = 500; });
    REQUIRE(plays_until(scene, PlayStyle::careful, 6,
                        [&] { return suffers(scene.hero(), "spellbound_stiff"); }));
    CHECK_FALSE(std::holds_alternative<action::Shutter>(first_move(scene)));
}

} // namespace
} // namespace andon::test
