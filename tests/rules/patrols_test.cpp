#include "gen/generator.hpp"
#include "rules/core/light_field.hpp"
#include "rules/loop/engine.hpp"
#include "rules/loop/population.hpp"
#include "rules/loop/scheduler.hpp"
#include "support/catch.hpp"

#include "support/surroundings.hpp"

#include <set>

namespace andon::test {
namespace {

constexpr int watch_turns = 2000;
/// Many times the longest pause, or the longest wait for a friend to move.
constexpr int stuck_after = 100;

struct Beat {
    world::ActorId guard;
    std::set<int> rooms_left;
    Pos anchor; ///< Where it was when it last got anywhere.
    int idle = 0;
};

world::World empty_house(const content::Content& content, view::LevelKey key,
                         const gen::Draft& draft, std::uint64_t seed) {
    const content::RecipeDef& recipe = gen::recipe_of(content, key);
    world::World world;
    world.seed = seed;
    world.rng = Rng{seed};
    world.here = key;
    world::Level& level = world.levels[key];
    level.key = key;
    level.sky = recipe.open_air ? world::Sky::open : world::Sky::none;
    level.bedrock = recipe.wall;
    level.terrain = {recipe.width, recipe.height};
    level.rooms = draft.rooms;
    return world;
}

void check_one_route_a_room(const gen::Draft& draft) {
    std::vector<int> routes_through(draft.rooms.size());
    for (const gen::CreatureSpawn& spawn : draft.creatures) {
        for (const int room : std::set<int>{spawn.route.begin(), spawn.route.end()}) {
            ++routes_through[room];
        }
    }
    REQUIRE_FALSE(routes_through.empty());
    CHECK(routes_through == std::vector<int>(draft.rooms.size(), 1));
}

/// Lets the whole household go about its business. Returns the longest that a guard got nowhere.
int watch_the_guards(rules::RuleContext& context, const gen::Draft& draft) {
    std::vector<Beat> beats;
    for (const gen::CreatureSpawn& spawn : draft.creatures) {
        if (!spawn.route.empty()) {
            beats.push_back({context.level().actors.at(spawn.pos)->id,
                             {spawn.route.begin(), spawn.route.end()},
                             spawn.pos});
        }
    }
    int longest = 0;
    for (int passed = 1; passed <= watch_turns; ++passed) {
        rules::run_until(context, turns(passed));
        std::erase_if(beats, [&](const Beat& beat) {
            return context.level().actors.find(beat.guard) == nullptr;
        });
        for (Beat& beat : beats) {
            const world::Actor& guard = *context.level().actors.find(beat.guard);
            std::erase_if(beat.rooms_left,
                          [&](int room) { return draft.rooms[room].area.contains(guard.pos); });
            // Dithering between neighbouring cells is being stuck too.
            if (steps_between(guard.pos, beat.anchor) > 1) {
                beat.anchor = guard.pos;
                beat.idle = 0;
            }
            longest = std::max(longest, ++beat.idle);
        }
    }
    for (const Beat& beat : beats) {
        CAPTURE(beat.anchor.x, beat.anchor.y, beat.idle);
        CAPTURE(beat.rooms_left);
        CHECK(beat.rooms_left.empty());
    }
    return longest;
}

/// Takes the mansion's levels in turn, one for each seed.
int check_mansions(int first, int count) {
    const content::Content& content = *game_content();
    const auto mansion = content.find<content::PlaceDef>("mansion");
    int longest = 0;
    for (int number = first; number < first + count; ++number) {
        const auto seed = static_cast<std::uint64_t>(number);
        const view::LevelKey key{mansion, 1 + number % content[mansion].depths()};
        CAPTURE(seed, key.depth);
        world::CardTally tally;
        const gen::Draft draft = gen::make_level(content, seed, {key}, tally);
        check_one_route_a_room(draft);

        world::World world = empty_house(content, key, draft, seed);
        rules::LightField light{content, world.levels.at(key)};
        rules::Engine context{content, world, light};
        rules::populate(context, draft);
        const int idle = watch_the_guards(context, draft);
        CHECK(idle < stuck_after);
        longest = std::max(longest, idle);
    }
    return longest;
}

} // namespace

TEST_CASE("every room of a mansion is on one route, which its guard keeps walking",
          "[rules][patrols]") {
    check_mansions(0, 3);
}

TEST_CASE("two who keep squeezing past each other get free", "[rules][patrols]") {
    // In these a guard meets a lamp bearer who dithers, and a ghost in a doorway.
    check_mansions(GENERATE(794, 837), 1);
}

TEST_CASE("no guard is stuck in a thousand mansions", "[.long]") {
    const int longest = check_mansions(0, 1000);
    WARN("The longest that any guard got nowhere: " << longest << " turns");
}

} // namespace andon::test
