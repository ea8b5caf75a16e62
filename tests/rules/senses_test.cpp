#include "support/catch.hpp"
#include "support/scene.hpp"

namespace andon::test {
namespace {

constexpr std::string_view in_bright = "#*@";
constexpr std::string_view in_dim = "#*..@";
constexpr std::string_view in_dark = "#@";

/// From how far down a dark corridor a creature notices a hero who stands at the end of `lead_in`.
int range_of(std::string_view key, std::string_view lead_in, bool wary = false) {
    int farthest = 0;
    for (int cells = 1; cells <= 11; ++cells) {
        Scene scene{std::string{lead_in} + std::string(cells - 1, '.') + "w#",
                    {.legend = creature('w', key), .dark = true}};
        scene.edit(
            [&](rules::RuleContext& context) { context.level().wary_until = turns(wary ? 9 : 0); });
        scene.wait();
        farthest = scene.awareness('w') > Awareness::calm ? cells : farthest;
    }
    return farthest;
}

bool is_noticed(std::string_view drawing, const Staging& staging) {
    Scene scene{drawing, staging};
    scene.wait();
    return scene.awareness('w') > Awareness::calm;
}

} // namespace

TEST_CASE("a calm person sees further the better the hero is lit", "[rules][senses]") {
    CHECK(range_of("test_watcher", in_bright) == 6);
    CHECK(range_of("test_watcher", in_dim) == 4);
    CHECK(range_of("test_watcher", in_dark) == 1);
}

TEST_CASE("an alert person sees further", "[rules][senses]") {
    CHECK(range_of("test_watcher", in_bright, true) == 9);
    CHECK(range_of("test_watcher", in_dim, true) == 7);
    CHECK(range_of("test_watcher", in_dark, true) == 4);
}

TEST_CASE("spirits need no light, and night eyes little", "[rules][senses]") {
    CHECK(range_of("test_spirit", in_dark) == 6);
    CHECK(range_of("test_spirit", in_dark, true) == 9);
    CHECK(range_of("test_cat", in_dark) == 4);
}

TEST_CASE("it is the light on the hero that counts, not the watcher's", "[rules][senses]") {
    CHECK_FALSE(is_noticed("#@..w*#", {.legend = creature('w', "test_watcher"), .dark = true}));
}

TEST_CASE("a calm watcher sees ahead and to the sides, and a sleeper nothing", "[rules][senses]") {
    CHECK(is_noticed("#@.w#", {.legend = creature('w', "test_watcher", Direction::west)}));
    CHECK(is_noticed("#@.w#", {.legend = creature('w', "test_watcher", Direction::north)}));
    CHECK_FALSE(is_noticed("#@w#", {.legend = creature('w', "test_watcher", Direction::east)}));
    CHECK_FALSE(is_noticed("#@w#", {.legend = sleeper('w', "test_watcher")}));
}

TEST_CASE("a lattice can be seen through both ways, and not walked through", "[rules][senses]") {
    Scene scene{"#@=.w#", {.legend = creature('w', "test_watcher")}};
    CHECK(scene.knowledge().creatures.size() == 1);
    CHECK(scene.refusal(action::Step{{Direction::east}}) == Code::blocked);
    scene.wait(2);
    CHECK(scene.awareness('w') == Awareness::hunting);
    CHECK_FALSE(is_noticed("#@+.w#", {.legend = creature('w', "test_watcher")}));
}

TEST_CASE("a keen nose finds what is near, behind it and in the dark", "[rules][senses]") {
    const Staging staging{.legend = creature('w', "test_dog", Direction::east), .dark = true};
    CHECK(is_noticed("#@...w#", staging));
    CHECK_FALSE(is_noticed("#@....w#", staging));
}

TEST_CASE("the hero smells what reeks before seeing it", "[rules][senses]") {
    Scene scene{"#@....z#", {.legend = creature('z', "test_ghoul"), .dark = true}};
    CHECK(scene.knowledge().traces.empty());
    scene.walk("l");
    CHECK(scene.knowledge().creatures.empty());
    CHECK(scene.knowledge().traces ==
          std::vector<view::Trace>{{scene.at('z'), view::Sense::smell}});
}

TEST_CASE("the cells shown as watched are those where the hero is noticed", "[rules][senses]") {
    Scene scene{R"(
        ###############
        #.......#.....#
        #.*..#.....*..#
        #.......w.....#
        #....=......@.#
        ###############)",
                {.legend = creature('w', "test_watcher"), .dark = true}};
    scene.play(action::DebugSpawn{"test_torchbearer", {9, 3}});
    scene.edit([](rules::RuleContext& context) {
        context.level().actors.at({9, 3})->mind.awareness = Awareness::asleep;
    });
    scene.play(action::DebugReveal{});
    const std::vector<Pos> watched = scene.game().watched_cells();
    REQUIRE(watched.size() > 10);
    for (const Pos pos : scene.level().area()) {
        if (!scene.knowledge().sees(pos)) {
            continue;
        }
        Scene there{scene.world()};
        there.play(action::DebugTeleport{{pos}});
        if (there.hero().pos == pos) {
            there.wait();
            const bool noticed =
                there.level().actors.at(scene.at('w'))->mind.awareness > Awareness::calm;
            CAPTURE(pos.x, pos.y);
            CHECK(noticed == (std::ranges::count(watched, pos) == 1));
        }
    }
}

} // namespace andon::test
