// Each of the game's tellings, against the one before it.
#include "support/campaign.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

namespace andon::test {
namespace {

/// One row between walls.
Scene told_at(int telling, const std::string& row, Staging staging = {}) {
    const std::string wall(row.size() + 2, '#');
    staging.terms.telling = telling;
    return Scene{wall + "\n#" + row + "#\n" + wall, staging};
}

Campaign begin(const std::string& campaign, int telling) {
    return Campaign{game::Setup{"Jiro", "tester", 1, true, {campaign, "", "", telling}}};
}

/// With nobody about to interrupt a long wait.
void clear_level(Campaign& run) {
    run.edit([](rules::RuleContext& context) {
        for (const world::Actor* other : context.level().actors.all()) {
            if (!context.is_hero(*other)) {
                context.level().actors.remove(other->id);
            }
        }
        context.hero()->hp = context.hero()->max_hp = 50'000;
    });
}

void slay(Scene& scene, char glyph) {
    apply_effects(scene, glyph, {effect::Harm{Dice::exactly(90'000)}});
}

TEST_CASE("at the first telling a lantern runs dry a third sooner", "[terms][tellings]") {
    const auto burns_after = [](int telling, int turns) {
        Scene scene = told_at(telling, "@.", {.dark = true});
        scene.wait(100);
        scene.play(action::Shutter{});
        scene.wait(turns);
        return scene.is_lit('@');
    };
    CHECK(burns_after(0, 420));
    CHECK(burns_after(1, 380));
    CHECK_FALSE(burns_after(1, 420));
}

TEST_CASE("at the second telling every level is dealt a pair", "[terms][tellings]") {
    const auto levels_with_a_pair = [](int telling, const std::string& place, int depths) {
        Campaign run = begin(place == "night" ? "night" : "road", telling);
        for (int depth = 1; depth <= depths; ++depth) {
            run.visit(place, depth);
        }
        int pairs = 0;
        for (const auto& [card, by_place] : run.world().dealt) {
            if ((*test_content())[card].flag == "telling_pairs") {
                const auto here = by_place.find(keyed<content::PlaceDef>(place));
                pairs += here != by_place.end() ? here->second : 0;
            }
        }
        return pairs;
    };
    const auto [place, depths] = GENERATE(table<std::string, int>({{"night", 5},
                                                                   {"cave", 2},
                                                                   {"crypt", 2},
                                                                   {"mansion", 3},
                                                                   {"grove", 3},
                                                                   {"mine", 3},
                                                                   {"pool", 3},
                                                                   {"tunnel", 1},
                                                                   {"hall", 3}}));
    CAPTURE(place);
    CHECK(levels_with_a_pair(1, place, depths) == 0);
    CHECK(levels_with_a_pair(2, place, depths) == depths);
}

TEST_CASE("at the third telling a spirit mends unless it is brightly lit", "[terms][tellings]") {
    const auto mended = [](int telling, bool dark) {
        Scene scene =
            told_at(telling, "@#s", {.legend = creature('s', "test_spirit"), .dark = dark});
        scene.edit('s', [](world::Actor& spirit) {
            spirit.max_hp = 20;
            spirit.hp = 5;
        });
        scene.wait(10);
        return scene.actor('s').hp - 5;
    };
    CHECK(mended(3, true) >= 5);
    CHECK(mended(3, false) == 0);
    CHECK(mended(2, true) == 0);
}

TEST_CASE("at the fourth telling the living hit harder in company", "[terms][tellings]") {
    const auto worst_blow = [](int telling, const std::string& row) {
        Scene scene = told_at(
            telling, row, {.legend = creature('g', "test_guard") + creature('d', "test_dummy")});
        scene.wait(12);
        int worst = 0;
        for (const fact::Attacked& each : scene.facts<fact::Attacked>()) {
            worst = std::max(worst, each.unaware ? 0 : each.damage);
        }
        return worst;
    };
    CHECK(worst_blow(3, "@gd") == 2);
    CHECK(worst_blow(4, "@gd") == 3);
    CHECK(worst_blow(4, "@g#d") == 2);
}

TEST_CASE("at the fifth telling the lanterns go out sooner", "[terms][tellings]") {
    const std::string campaign = GENERATE("night", "road");
    const auto first_lantern = [&](int telling) {
        Campaign run = begin(campaign, telling);
        clear_level(run);
        const int lanterns = run.world().lanterns;
        int turns = 0;
        for (; run.world().lanterns == lanterns && turns < 1000; ++turns) {
            if (run.knowledge().conversation) {
                run.play(action::TakeLeave{});
            }
            run.wait();
        }
        return turns;
    };
    CHECK(first_lantern(5) * 10 < first_lantern(4) * 8);
}

TEST_CASE("at the sixth telling a salve is best taken at a distance", "[terms][tellings]") {
    const auto fumbles = [](int telling, const std::string& row) {
        Scene scene = told_at(telling, row, {.legend = creature('w', "test_watcher")});
        scene.wait(3);
        scene.edit('@', [](world::Actor& hero) { hero.hp = 100; });
        scene.play(action::Use{{scene.give("test_salve")}}, true);
        return suffers(scene.hero(), "guard_broken");
    };
    CHECK(fumbles(6, "@w"));
    CHECK_FALSE(fumbles(6, "@.w"));
    CHECK_FALSE(fumbles(5, "@w"));
}

TEST_CASE("at the seventh telling both tales of an omen walk", "[terms][tellings]") {
    const std::string campaign = GENERATE("night", "road");
    const auto first_tales = [&](int telling) {
        Campaign run = begin(campaign, telling);
        clear_level(run);
        for (int turn = 0; turn < 1500 && run.world().story.hauntings.empty(); ++turn) {
            if (run.knowledge().conversation) {
                run.play(action::TakeLeave{});
            }
            run.wait();
        }
        return run.world().story.hauntings.size();
    };
    CHECK(first_tales(6) == 1);
    CHECK(first_tales(7) == 2);
}

TEST_CASE("at the eighth telling a spirit is best finished from afar", "[terms][tellings]") {
    const auto keeps_the_light = [](int telling, const std::string& row) {
        Scene scene = told_at(telling, row, {.legend = creature('s', "test_spirit"), .dark = true});
        scene.play(action::Shutter{});
        slay(scene, 's');
        return scene.is_lit('@');
    };
    CHECK_FALSE(keeps_the_light(8, "@s"));
    CHECK(keeps_the_light(8, "@.s"));
    CHECK(keeps_the_light(7, "@s"));
}

TEST_CASE("at the ninth telling a killing in the dark raises a ghost", "[terms][tellings]") {
    const auto killing = [](int telling, bool dark) {
        Scene scene =
            told_at(telling, "@v..", {.legend = creature('v', "test_guard"), .dark = dark});
        slay(scene, 'v');
        return scene;
    };
    CHECK(killing(8, true).count<fact::Summoned>() == 0);
    CHECK(killing(9, false).count<fact::Summoned>() == 0);

    Scene scene = killing(9, true);
    CHECK(scene.count<fact::Summoned>() == 1);
    scene.wait(5);
    CHECK(scene.attacks_on('@') > 0);
}

TEST_CASE("at the tenth telling a guest comes, and comes back", "[terms][tellings]") {
    const std::string campaign = GENERATE("night", "road");
    const auto comes = [](Campaign& run, int most_turns) {
        for (int turn = 0; turn < most_turns && run.someone("late_guest") == nullptr; ++turn) {
            if (run.knowledge().conversation) {
                run.play(action::TakeLeave{});
            }
            run.wait();
        }
        return run.someone("late_guest") != nullptr;
    };
    const auto seasoned = [&](int telling) {
        Campaign run = begin(campaign, telling);
        run.visit(campaign == "night" ? "night" : "cave", 2);
        clear_level(run);
        run.edit([](rules::RuleContext& context) { context.player.level = 3; });
        return run;
    };
    Campaign before = seasoned(9);
    CHECK_FALSE(comes(before, 130));

    Campaign run = seasoned(10);
    REQUIRE(comes(run, 130));
    run.kill("late_guest");
    CHECK_FALSE(comes(run, 130));
    CHECK(comes(run, 600));
}

TEST_CASE("each telling scores more than the one before", "[terms][tellings]") {
    const auto score = [](int telling) {
        Scene scene = told_at(telling, "@.");
        scene.edit([](rules::RuleContext& context) { context.player.xp = 10; });
        return scene.knowledge().score;
    };
    for (int telling = 1; telling <= 10; ++telling) {
        CHECK(score(telling) > score(telling - 1));
    }
}

} // namespace
} // namespace andon::test
