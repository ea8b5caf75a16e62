#include "rules/effects/effects.hpp"
#include "rules/mechanics/servants.hpp"
#include "rules/query/stats.hpp"
#include "rules/query/story/towns.hpp"
#include "rules/story/arrivals.hpp"
#include "rules/story/tales.hpp"
#include "rules/story/towns.hpp"
#include "support/catch.hpp"
#include "support/effects.hpp"

#include <set>

namespace andon::test {
namespace {

using world::TaleState;

Scene campaign(std::uint64_t seed = 1) {
    return Scene{
        game::begin_campaign(*test_content(), {"Tester", "tester", seed, true, {"first_edition"}})
            .world};
}

const content::TaleTuning& tuning() {
    return test_content()->tuning.tales;
}

/// As if so many lanterns' time had gone by, without the turns between.
void tell_tales(Scene& scene, int lanterns) {
    scene.edit([&](rules::RuleContext& context) {
        const Ticks present = context.now();
        const int told = context.tuning.clock.lanterns - context.world().lanterns;
        for (int each = 1; each <= lanterns; ++each) {
            context.world().now = turns((told + each) * context.tuning.clock.lantern_turns);
            rules::put_out_lantern(context);
        }
        context.world().now = present;
    });
}

void visit(Scene& scene, const content::Locale& where) {
    if (where.site) {
        Pos centre;
        scene.edit([&](rules::RuleContext& context) {
            centre = rules::landmark_of(context, *rules::site_of(context, where.site)).pos;
        });
        scene.play(action::DebugTeleport{{centre}});
    } else {
        scene.play(action::DebugVisit{test_content()->key(where.place), where.depth});
    }
}

const world::Actor* haunter_of(const Scene& scene, content::TaleRef tale) {
    const std::vector<const world::Actor*> all = scene.level().actors.all();
    const auto* found =
        find_where(all, [&](const world::Actor* each) { return each->tale == tale; });
    return found != nullptr ? *found : nullptr;
}

TEST_CASE("a tale of a place is foretold a lantern beforehand, and differs from game to game",
          "[rules]") {
    std::set<content::TaleRef> first_tales;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        Scene scene = campaign(seed);
        tell_tales(scene, tuning().every - 1);
        REQUIRE(scene.world().story.tales.size() == 1);
        CHECK(scene.world().story.tales.begin()->second == TaleState::foretold);
        tell_tales(scene, 1);
        CHECK(scene.world().story.tales.begin()->second == TaleState::walking);
        first_tales.insert(scene.world().story.tales.begin()->first);
    }
    CHECK(first_tales.size() > 1);
}

TEST_CASE("every tale's haunter is where the log says, and laying it relights a lantern",
          "[rules]") {
    Scene scene = campaign();
    for (const content::TaleRef tale : test_content()->all<content::TaleDef>()) {
        const content::TaleDef& def = (*test_content())[tale];
        if (def.is_great()) {
            continue;
        }
        INFO(def.title);
        scene.edit([&](rules::RuleContext& context) {
            context.story().tales = {{tale, TaleState::foretold}};
            context.world().lanterns = 50;
            rules::put_out_lantern(context);
        });
        scene.play(action::DebugVisit{"province", 1});
        visit(scene, def.where);
        REQUIRE(haunter_of(scene, tale) != nullptr);
        CHECK((def.where.site || !def.on_hero || rules::suffers(scene.hero(), def.on_hero) ||
               scene.world().story.tales.at(tale) == TaleState::waiting));
        const world::ActorId haunter = haunter_of(scene, tale)->id;
        scene.edit([&](rules::RuleContext& context) {
            context.pending.emplace_back(rules::PendingDeath{haunter});
            rules::resolve_pending(context);
            rules::feel_tales(context, *context.hero());
        });
        CHECK(scene.world().lanterns == 50);
        CHECK(scene.hero().conditions.empty());
        CHECK(scene.level().haunted.empty());
    }
}

TEST_CASE("the tales that were left alone wait in the last hall", "[rules]") {
    Scene scene = campaign();
    tell_tales(scene, 3 * tuning().every);
    visit(scene, tuning().last_hall);
    scene.reload();
    REQUIRE(scene.world().story.tales.size() == 3);
    for (const auto& entry : scene.world().story.tales) {
        CHECK(haunter_of(scene, entry.first) != nullptr);
    }
}

TEST_CASE("after the last lantern the hunter comes, and beating it buys a day", "[rules]") {
    Scene scene = campaign();
    scene.play(action::DebugVisit{"cave", 1});
    const auto hunters = [&] {
        return std::ranges::count(scene.level().actors.all(), tuning().hunter, &world::Actor::kind);
    };
    scene.edit(rules::bring_wanderers);
    CHECK(hunters() == 0);
    scene.edit([](rules::RuleContext& context) {
        context.world().lanterns = 0;
        rules::bring_wanderers(context);
        rules::bring_wanderers(context);
    });
    CHECK(hunters() == 1);
    scene.edit([](rules::RuleContext& context) {
        const auto all = context.level().actors.all();
        context.pending.emplace_back(rules::PendingDeath{
            (*std::ranges::find(all, tuning().hunter, &world::Actor::kind))->id});
        rules::resolve_pending(context);
        rules::bring_wanderers(context);
    });
    CHECK(hunters() == 0);
    CHECK(scene.facts<fact::DrivenOff>().at(0).kind == tuning().hunter);
    CHECK_FALSE(scene.world().ending);
}

TEST_CASE("wanderers come, but neither arrive in a town nor walk into one", "[rules]") {
    Scene scene = campaign();
    scene.edit([](rules::RuleContext& context) {
        for (int tries = 0; tries < 60; ++tries) {
            rules::bring_wanderers(context);
        }
    });
    REQUIRE(std::ranges::count(scene.level().actors.all(), true, &world::Actor::wanderer) > 0);
    const Rect town = scene.level().plan->sites.front().area;
    for (int turn = 0; turn < 40; ++turn) {
        for (const world::Actor* actor : scene.level().actors.within(town)) {
            const content::FactionDef& faction =
                (*test_content())[(*test_content())[actor->kind].faction];
            REQUIRE((!actor->wanderer || faction.lawful || faction.hates.empty()));
        }
        scene.wait();
    }
}

TEST_CASE("a town's lamps and gates change at dusk, and back at dawn", "[rules]") {
    Scene scene = campaign();
    const auto lights_at = [&](int turn_number) {
        int lights = 0;
        scene.edit([&](rules::RuleContext& context) {
            context.world().now = turns(turn_number);
            rules::keep_town_hours(context);
            for (const Pos pos : context.level().plan->sites.front().area) {
                lights += context.terrain(pos).light ? 1 : 0;
            }
        });
        return lights;
    };
    const int to_midnight = (24 - test_content()->tuning.start.hour) * 60;
    const int by_night = lights_at(to_midnight);
    CHECK(by_night > lights_at(to_midnight + 720));
    CHECK(by_night == lights_at(to_midnight + 1440));
}

TEST_CASE("a servant left far behind still goes when its vessel does", "[rules]") {
    Scene scene = campaign();
    const auto vessel = test_content()->find<content::ItemDef>("vessel_crane");
    scene.edit([&](rules::RuleContext& context) {
        rules::call_up(context, {test_content()->find<content::CreatureDef>("paper_bird"), vessel},
                       context.hero()->pos, context.hero());
    });
    const world::ActorId bird = scene.world().player.eye;
    const world::Stair& furthest = *find_least(scene.level().stairs, [&](const world::Stair& each) {
        return -steps_between(each.pos, scene.hero().pos);
    });
    scene.play(action::DebugTeleport{{furthest.pos}});
    REQUIRE(scene.level().actors.find(bird) != nullptr);
    scene.wait((*test_content())[vessel].lasts + 2);
    CHECK(scene.level().actors.find(bird) == nullptr);
}

} // namespace
} // namespace andon::test
