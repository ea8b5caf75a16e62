// What format 1 did not store, or stored otherwise, in the games of saves/format-1.
#include "sim/bot_game.hpp"
#include "store/home.hpp"
#include "support/catch.hpp"

namespace andon::test {
namespace {

world::World migrated(const std::string& moment) {
    return store::decode_snapshot(*game_content(), bytes_of(kept_save(1, moment).save())).world;
}

void each_actor(const world::World& world,
                const std::function<void(const world::Level&, const world::Actor&)>& visit) {
    for (const auto& entry : world.levels) {
        for (const world::Actor* actor : entry.second.actors.all()) {
            visit(entry.second, *actor);
        }
    }
}

TEST_CASE("items from format 1 get their owners", "[store][migration]") {
    const world::World world = migrated("end");
    int carried = 0;
    each_actor(world, [&](const world::Level& /*level*/, const world::Actor& actor) {
        for (const world::Item& item : actor.pack) {
            CHECK(item.owner == actor.id);
            ++carried;
        }
    });
    CHECK(carried > 20);

    std::map<world::ActorId, int> lying;
    for (const auto& level : world.levels) {
        for (const auto& pile : level.second.piles) {
            for (const world::Item& item : pile.second) {
                ++lying[item.owner];
                CHECK((!item.discarded || item.owner == world.player.actor));
            }
        }
    }
    CHECK(lying[world.player.actor] > 0);
    CHECK(lying[{}] > 0);
    CHECK(lying.size() == 2);
}

TEST_CASE("lasting conditions from format 1 get their causes", "[store][migration]") {
    int lasting = 0;
    for (const char* moment : {"middle", "end"}) {
        each_actor(migrated(moment), [&](const world::Level& /*level*/, const world::Actor& actor) {
            for (const world::Condition& condition : actor.conditions) {
                if (condition.lasting) {
                    const bool inborn =
                        contains((*game_content())[actor.kind].variants, condition.kind);
                    CHECK(condition.cause.means ==
                          (inborn ? view::Means::nature : view::Means::tale));
                    ++lasting;
                }
            }
        });
    }
    CHECK(lasting > 0);
}

TEST_CASE("guards from format 1 keep their rounds", "[store][migration]") {
    int guards = 0;
    each_actor(migrated("middle"), [&](const world::Level& level, const world::Actor& actor) {
        const auto stops = actor.mind.strategies.peek<world::state::Patrol>().stops;
        guards += stops.empty() ? 0 : 1;
        for (const world::PatrolStop& stop : stops) {
            CHECK(game_content()->key(level.key.place) == "mansion");
            CHECK((*game_content())[level.terrain_at(stop.pos)].is_walkable());
        }
    });
    CHECK(guards > 0);
}

TEST_CASE("a game from format 1 keeps its levels, quests and tales", "[store][migration]") {
    const content::Content& content = *game_content();
    const world::RunPlan plan = migrated("start").story.plan;
    CHECK_FALSE(content[plan.terms.campaign].omens);
    int levels = 0;
    for (const char* place :
         {"province", "cave", "crypt", "mansion", "grove", "mine", "pool", "hall"}) {
        levels += plan.depths(content, content.find<content::PlaceDef>(place));
    }
    CHECK(levels == 23);
    CHECK(plan.offers(content.find<content::QuestDef>("drowned_shrine")));
    CHECK(plan.flags.size() == 3);
}

TEST_CASE("a bot takes each game from format 1 to an ending", "[store][migration][whole]") {
    const std::string moment = GENERATE("start", "middle", "end");
    CAPTURE(moment);
    const sim::BotGame game = sim::play_bot_game({game_content(), 1}, {"Bot", "ninja", 1},
                                                 {.under_way = migrated(moment)});
    CAPTURE(game.whereabouts, game.objective);
    CHECK(game.ending);
}

TEST_CASE("the one stalker of format 1 is named", "[store][migration]") {
    const auto resting = migrated("end").story.stalkers_rest_until;
    CHECK(resting.size() == 1);
    CHECK(resting.contains(game_content()->tuning.tales.hunter));
}

TEST_CASE("those in view in a game from format 1 get handles", "[store][migration]") {
    const game::Game game{game_content(), migrated("start")};
    REQUIRE_FALSE(game.knowledge().creatures.empty());
    for (const view::SeenCreature& seen : game.knowledge().creatures) {
        CHECK(seen.handle);
    }
}

} // namespace
} // namespace andon::test
