// The steps that build: rooms, crypts, mazes and mansions, with their stairs and guards.
#include "gen/patrol_route.hpp"
#include "gen/workshop.hpp"
#include "support/catch.hpp"

#include <set>

namespace andon::test {

namespace {

using content::Zone;

std::string mansion() {
    return R"({ mansion = 2, room = "tatami", veranda = "boards", garden = "moss", screen = "paper_screen", )"
           R"(door = "door", window = "lattice", railing = "railing" }, { stairs = "stairs_up", up = "west" })";
}

struct MazeShape {
    int cells = 0;
    int links = 0;
    int dead_ends = 0;
    int bends = 0;
};

MazeShape maze_shape(const std::string& settings) {
    const Workshop shop;
    const gen::Draft draft = shop.build(61, 41, "{ maze = 'floor', " + settings + " }");
    REQUIRE(shop.is_one_piece(draft));
    MazeShape shape;
    for (const Pos pos : shop.cells_of(draft, "floor")) {
        const auto open = [&](Direction way) {
            return draft.terrain[pos + way] == shop.materials.floor;
        };
        const auto ways = std::ranges::count_if(straight_directions, open);
        ++shape.cells;
        shape.links += (open(Direction::east) ? 1 : 0) + (open(Direction::south) ? 1 : 0);
        shape.dead_ends += ways == 1 ? 1 : 0;
        shape.bends += ways == 2 && open(Direction::north) != open(Direction::south) ? 1 : 0;
    }
    return shape;
}

bool adjoin(const gen::Draft& draft, int room, int other) {
    return std::ranges::count(draft.rooms[room].doorways, other, &world::Doorway::to) > 0;
}

/// Whether each room is on exactly one route, and each route goes from door to door.
bool routes_share_out(const gen::Draft& draft, const std::vector<gen::Route>& routes) {
    std::vector<int> times(draft.rooms.size());
    for (const gen::Route& route : routes) {
        for (const int room : std::set(route.begin(), route.end())) {
            ++times[room];
        }
        if (std::ranges::adjacent_find(route, [&](int a, int b) { return !adjoin(draft, a, b); }) !=
            route.end()) {
            return false;
        }
    }
    return std::ranges::count(times, 1) == std::ssize(times);
}

} // namespace

TEST_CASE("rooms have their sizes, do not touch, and are joined through doors", "[gen]") {
    Workshop shop;
    for (; shop.seed <= 5; ++shop.seed) {
        const gen::Draft draft = shop.build(
            70, 30, "{ rooms = 6, door = 'door', doors = 100, width = [5, 7], height = 3 }");
        CHECK(draft.rooms.size() == 6);
        CHECK(shop.is_one_piece(draft));
        CHECK(shop.count(draft, "door") >= 3);
        for (const world::Room& room : draft.rooms) {
            CHECK((room.area.width >= 5 && room.area.width <= 7 && room.area.height == 3));
            CHECK(std::ranges::count_if(draft.rooms, [&](const world::Room& other) {
                      return other.area.grown(1).overlaps(room.area);
                  }) == 1);
        }
    }
}

TEST_CASE("a crypt is long corridors with a door to each side chamber", "[gen]") {
    Workshop shop;
    for (; shop.seed <= 5; ++shop.seed) {
        const gen::Draft draft =
            shop.build(70, 34, "{ crypt = 3, door = 'door', doors = 100, height = 3 }");
        CHECK(shop.is_one_piece(draft));
        CHECK(draft.regions.at("corridor").size() == 3);
        CHECK(std::ranges::all_of(draft.regions.at("corridor"),
                                  [](Rect each) { return each.width > 40; }));
        CHECK(draft.rooms.size() > 10);
        CHECK(shop.count(draft, "door") == std::ssize(draft.regions.at("chamber")));
    }
}

TEST_CASE("a maze is a tree until it is given loops", "[gen]") {
    const MazeShape tree = maze_shape("loops = 0");
    CHECK(tree.links == tree.cells - 1);
    const MazeShape braid = maze_shape("loops = 100");
    CHECK(braid.links > braid.cells);
    CHECK(braid.dead_ends == 0);
}

TEST_CASE("a maze follows its biases for bends and dead ends", "[gen]") {
    CHECK(maze_shape("twistiness = 95").bends > 2 * maze_shape("twistiness = 5").bends);
    CHECK(maze_shape("dead_ends = 100").dead_ends * 2 > 3 * maze_shape("dead_ends = 0").dead_ends);
}

TEST_CASE("a maze leaves alone what is open or kept", "[gen]") {
    const Workshop shop;
    const gen::Draft draft = shop.build(41, 21, R"({ fill = "moss", rect = [5, 5, 7, 7] },
        { fill = "rock", rect = [25, 5, 7, 7], keep = true }, "maze")");
    CHECK(shop.count(draft, "moss") == 49);
    CHECK(shop.count(draft, "rock") == 49);
    CHECK(shop.count(draft, "floor") > 250);
}

TEST_CASE("a mansion records its rooms, their doorways and two zones", "[gen]") {
    Workshop shop;
    for (; shop.seed <= 5; ++shop.seed) {
        const gen::Draft draft = shop.build(76, 32, mansion());
        CHECK(shop.is_one_piece(draft));
        CHECK(draft.regions.at("garden").size() == 2);
        CHECK(draft.regions.at("public").size() + draft.regions.at("private").size() ==
              draft.rooms.size());
        for (int room = 0; room < std::ssize(draft.rooms); ++room) {
            CHECK(std::ranges::all_of(draft.rooms[room].doorways, [&](const world::Doorway& way) {
                return adjoin(draft, way.to, room) &&
                       draft.rooms[room].area.grown(1).on_edge(way.pos) &&
                       shop.content[draft.terrain[way.pos]].is_walkable();
            }));
        }
    }
}

TEST_CASE("a showcase is seen through its window before it can be walked to", "[gen]") {
    Workshop shop;
    for (; shop.seed <= 5; ++shop.seed) {
        const gen::Draft draft = shop.build(
            76, 32,
            mansion() + ", { showcase = 'torch', zone = 'private', window = 'high_window' }");
        const Pos prize = draft.items.at(0).pos;
        const Pos window = shop.cells_of(draft, "high_window").at(0);
        const Grid<int> walk = shop.walk_from(draft, draft.stairs.front().pos);
        CHECK(squared_distance(prize, window) == 1);
        CHECK(walk[window * 2 - prize] != unreachable);
        CHECK(walk[window * 2 - prize] < walk[prize]);
        CHECK(std::ranges::any_of(draft.regions.at("private"),
                                  [&](Rect room) { return room.contains(prize); }));
    }
}

TEST_CASE("in a thousand mansions every room is on exactly one patrol route", "[gen]") {
    Workshop shop;
    const std::string house = mansion().substr(0, mansion().find('}') + 1);
    for (; shop.seed <= 1000; ++shop.seed) {
        const gen::Draft draft = shop.build(76, 32, house);
        Rng rng{shop.seed};
        CAPTURE(shop.seed);
        REQUIRE(routes_share_out(draft, gen::plan_routes(draft.rooms, rng.between(2, 12), rng)));
    }
}

TEST_CASE("each route has its guard, one of them the ally, and routes shorten with depth",
          "[gen]") {
    Workshop shop;
    const auto guards_at = [&](int depth) {
        shop.depth = depth;
        const gen::Draft draft = shop.build(
            76, 32, mansion() + ", { patrols = 'bandit', rooms = 9, shrinks = 3, ally = 'rat' }");
        std::vector<gen::Route> routes;
        for (const gen::CreatureSpawn& guard : draft.creatures) {
            routes.push_back(guard.route);
        }
        CHECK(routes_share_out(draft, routes));
        CHECK(std::ranges::count(draft.creatures, shop.content.find<content::CreatureDef>("rat"),
                                 &gen::CreatureSpawn::kind) == 1);
        return routes.size();
    };
    CHECK(guards_at(1) < guards_at(3));
}

TEST_CASE("a sentry stands beside a door into the private zone, and not in its way", "[gen]") {
    const Workshop shop;
    const gen::Draft draft =
        shop.build(76, 32, mansion() + ", { patrols = 'bandit', sentry = 'rat', sentries = 1 }");
    const gen::CreatureSpawn& sentry = draft.creatures.at(0);
    CHECK(shop.content.key(sentry.kind) == "rat");
    CHECK(std::ranges::any_of(draft.rooms, [&](const world::Room& room) {
        return room.zone == Zone::open && room.area.contains(sentry.pos) &&
               std::ranges::any_of(room.doorways, [&](const world::Doorway& way) {
                   return draft.rooms[way.to].zone == Zone::household &&
                          squared_distance(way.pos, sentry.pos) == 2;
               });
    }));
}

TEST_CASE("a guard pauses at a window, else a seat, else by loot, else inside the door", "[gen]") {
    const Workshop shop;
    gen::Draft draft = shop.alter(R"(
        ####=##
        #.....#
        +.....#
        #.....#
        #######)");
    draft.rooms.push_back({{1, 1, 5, 3}, {}, {{0, {0, 2}}}});
    draft.terrain[{5, 3}] = shop.content.find<content::TerrainDef>("cushion");
    const auto items = shop.content.all<content::ItemDef>();
    draft.items.push_back({*find_where(items,
                                       [&](content::ItemRef each) {
                                           return shop.content[each].is(content::ItemTrait::loot);
                                       }),
                           {1, 3}});
    const auto pause = [&] {
        return gen::plan_stops(shop.content, draft, shop.walk_from(draft, {0, 2}), {0}).at(0);
    };

    CHECK(pause().pos == Pos{4, 1});
    CHECK(pause().watches == Direction::north);
    draft.terrain[{4, 0}] = shop.materials.wall;
    CHECK(pause().pos == Pos{5, 3});
    draft.terrain[{5, 3}] = shop.materials.floor;
    CHECK(pause().pos + pause().watches.value() == Pos{1, 3});
    draft.items.clear();
    CHECK(pause().pos == Pos{2, 2});
}

TEST_CASE("each stair is as far on foot from the nearest earlier one as it can be", "[gen]") {
    Workshop shop;
    shop.depth = 2;
    shop.place().flights = 2;
    for (; shop.seed <= 5; ++shop.seed) {
        const gen::Draft draft = shop.build(41, 21, "'maze', 'stairs'");
        REQUIRE(draft.stairs.size() == 4);
        std::vector<Pos> earlier{draft.stairs[0].pos};
        for (const world::Stair& stair : std::span{draft.stairs}.subspan(1)) {
            const Grid<int> walk =
                distance_map(gen::hero_walking(shop.content, draft.terrain), earlier);
            CHECK(std::ranges::all_of(shop.cells_of(draft, "floor"),
                                      [&](Pos pos) { return walk[pos] <= walk[stair.pos]; }));
            earlier.push_back(stair.pos);
        }
    }
}

TEST_CASE("stairs lie towards their sides, with ties broken at random", "[gen]") {
    Workshop shop;
    std::set<int> rows_used;
    for (; shop.seed <= 20; ++shop.seed) {
        const gen::Draft draft = shop.build(
            43, 12, "{ fill = 'floor' }, { stairs = 'stairs_up', up = 'east', down = 'west' }");
        CHECK(shop.cells_of(draft, "stairs_up").at(0).x > 30);
        CHECK(shop.cells_of(draft, "stairs_down").at(0).x == 1);
        rows_used.insert(draft.stairs.at(1).pos.y);
    }
    CHECK(rows_used.size() > 4);
}

TEST_CASE("the top level has one way out, and the last has no way down", "[gen]") {
    Workshop shop;
    shop.place().flights = 2;
    const gen::Draft top = shop.build(30, 12, "{ fill = 'floor' }, 'stairs'");
    CHECK(top.stairs.front().to == view::LevelKey{shop.content.tuning.start.place});
    CHECK(shop.count(top, "stairs_up") == 1);
    CHECK(shop.count(top, "stairs_down") == 2);
    shop.depth = 3;
    const gen::Draft last = shop.build(30, 12, "{ fill = 'floor' }, 'stairs'");
    CHECK(shop.count(last, "stairs_up") == 2);
    CHECK(shop.count(last, "stairs_down") == 0);
}

} // namespace andon::test
