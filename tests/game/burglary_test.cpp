// A whole mansion, robbed by a route that is found afresh under the rules as they are.
#include "base/paths.hpp"
#include "support/catch.hpp"
#include "support/scene.hpp"

#include <fmt/core.h>

#include <set>

namespace andon::test {
namespace {

/// Capitals are guards with lanterns, small letters the ends of their rounds, and S a sentry.
constexpr std::string_view mansion = R"(
    ################################################################################
    #T."...."..#....."..|........|.*..#..#."......=.."...."...#..#..."."...........#
    #....T.....#...~."..|........|....#..#........|*..........#..#.......T...."....#
    #......"...#..~~~...|.$......|....#b.#....F...|.........$.#d.#".".".........*.T#
    #..........#..~~~...|........|....#..#........|...........#..#.................#
    #..."......#..~~~~..|...C....|....#..#........|-....l....*#..+.."......."......#
    #........".+..~..~..|......."|....+..+."......|...........+..#.................#
    #........."#..~*~~..|........|....#..#|||||+||#...........#..#"................#
    #.T".......#..~~~~..|........|....#..#........|...........#..#.........."......#
    #..*...."..#...~~~..+.......*|....#..#-.......#|||||||+|||#:.#"................#
    #.."...T...#.f".~...|....e...|..."#..#........|.".........#..#--------.--------#
    #..........#........|-..."...|....#..#........|.".......""+..+........:........#
    #......"...############+###########..=....k...+..."...*...#..#.................#
    #..........#.a................A......#........|.....--....#..##+################
    #..........#.........................#...-....|........"..#..#.....|.*.........#
    #..........########+##########+####..#...$....|.".......".#..#.....|..........-#
    #.......T..#......|.....|."..S....#.:#........|...........#..#...E.|...........#
    #........."#......|.....|.........#..###################+##..+.....|...........#
    #..........#*..D..|..h..|........-#...............B..:.......#.....|.....j.....#
    #........".#....."|.....|.........#..........................#|+|||#...........#
    #..*"......#......+.....|.........#..##########+#####+#####..#....-|........$..#
    #..T.......#.....-|...".|.........#..#.......|....|...*...+..#.....|...........#
    #..........#+||||##+||||#.......-.+.:#.......|....|.....-.#..#-....+...........#
    #......@...#.....|......#||+||||||#..#.......|....|.......#.:#.....#|||||||+|||#
    #..........+.....|......|.........#..#.......|....|.......#..#.....=...........#
    #......T...#..g..|..-...|...$.....#..#.......|....|.-.....#..#.....|...........#
    #..........#.....|..*"..|.........=..#...$...|....|....$..#..#..i..|...........#
    #..........#.....|...$..|.........#.c+.......|....|.......#..+.....|>..........#
    #......."".#*....|......|.........#..#.......|....|....-..#..#.....|.*.........#
    ################################################################################)";

Scene night_at_the_mansion() {
    constexpr std::array<std::string_view, 6> rounds{"Aab", "Bcd", "Cef", "Dgh", "Eij", "Fkl"};
    std::string legend = ground('T', "cedar") + ground('|', "paper_screen") + ground('-', "table") +
                         ground(':', "nightingale_floor") + thing('$', "test_jewel") +
                         creature('S', "test_guard", Direction::south) + "'\"' = \"bush\"\n";
    for (const std::string_view round : rounds) {
        legend += creature(round[0], "test_watchman");
    }
    Scene scene{mansion, {.legend = legend, .dark = true, .below = "#<#", .place = "mansion"}};
    for (const std::string_view round : rounds) {
        scene.edit(round[0], [&](world::Actor& guard) {
            guard.mind.strategies.of<world::state::Patrol>().stops = {{scene.at(round[1])},
                                                                      {scene.at(round[2])}};
        });
    }
    return scene;
}

/// A step, or else a turn of waiting.
using Move = std::optional<Direction>;

view::Action action_of(Move move) {
    if (move) {
        return action::Step{{*move}};
    }
    return action::Wait{};
}

bool is_roused(const world::Actor* guard) {
    return guard->mind.awareness > Awareness::calm;
}

/// A best-first search, on copies of the game itself, for moves that rouse nobody.
class RouteSearch {
public:
    RouteSearch(const Scene& start, Pos goal) : goal_(goal) {
        const auto quiet_footing = [&](Pos pos) {
            const content::TerrainDef& ground = (*test_content())[start.level().terrain_at(pos)];
            return Footing{ground.is_walkable() && ground.step_noise == 0 && pos != start.at('S'),
                           ground.has_corners()};
        };
        steps_left_ = distance_map({start.level().area(), quiet_footing}, {&goal, 1});
        branch_from(start, {});
    }

    std::vector<Move> run() {
        while (!open_.empty() && tried_.size() < most_tries) {
            const Attempt attempt = open_.extract(open_.begin()).mapped();
            if (tried_.contains(attempt.state)) {
                continue;
            }
            Scene scene{*attempt.before};
            if (!std::holds_alternative<view::Accepted>(
                    scene.submit(action_of(attempt.moves.back())))) {
                continue;
            }
            tried_.insert(attempt.state);
            if (std::ranges::any_of(scene.level().actors.all(), is_roused)) {
                continue;
            }
            if (scene.hero().pos == goal_) {
                return attempt.moves;
            }
            branch_from(scene, attempt.moves);
        }
        throw Failure(fmt::format("no way to {},{} unseen was found", goal_.x, goal_.y));
    }

private:
    static constexpr std::size_t most_tries = 20'000;

    /// Where a move aims, after how many moves, and the terrain there: a door may have been opened.
    using State = std::tuple<Pos, std::size_t, content::TerrainRef>;

    struct Attempt {
        std::shared_ptr<const world::World> before;
        std::vector<Move> moves; ///< The last has yet to be made.
        State state;
    };

    void branch_from(const Scene& scene, const std::vector<Move>& so_far) {
        const auto world = std::make_shared<const world::World>(scene.world());
        const auto consider = [&](Move move, Pos end) {
            std::vector<Move> moves = so_far;
            moves.push_back(move);
            // Nearness counts for more than time, to keep the search small. Straight steps win
            // ties.
            const Pos offset = end - scene.hero().pos;
            const bool straight = (offset.x == 0) != (offset.y == 0);
            const int cost =
                30 * steps_left_[end] + 10 * static_cast<int>(so_far.size()) + (straight ? 0 : 1);
            const State state{end, moves.size(), scene.level().terrain_at(end)};
            open_.insert({cost, {world, std::move(moves), state}});
        };
        for (const Direction way : all_directions) {
            const Pos end = scene.hero().pos + way;
            if (steps_left_[end] != unreachable && scene.level().actors.at(end) == nullptr) {
                consider(way, end);
            }
        }
        consider(std::nullopt, scene.hero().pos);
    }

    Pos goal_;
    Grid<int> steps_left_;
    std::multimap<int, Attempt> open_;
    std::set<State> tried_;
};

/// Takes every jewel and ends on the stairs. Returns what it did.
std::vector<view::Action> burgle(Scene& scene) {
    constexpr std::array<Pos, 8> jewels{
        {{21, 27}, {22, 3}, {41, 15}, {28, 25}, {41, 26}, {55, 26}, {56, 3}, {76, 20}}};
    std::vector<view::Action> done;
    const auto play = [&](const view::Action& action) {
        scene.play(action);
        done.push_back(action);
    };
    const auto creep_to = [&](Pos goal) {
        for (const Move move : RouteSearch{scene, goal}.run()) {
            play(action_of(move));
        }
    };
    for (const Pos jewel : jewels) {
        creep_to(jewel);
        play(action::PickUp{});
    }
    creep_to(scene.at('>'));
    return done;
}

bool alarm_is_up(const Scene& scene) {
    return scene.level().wary_until > Ticks{};
}

} // namespace

TEST_CASE("a mansion can be emptied unseen in the dark, but not by an open lantern",
          "[game][burglary]") {
    Scene dark = night_at_the_mansion();
    // For the turn that the other burglar spends on opening the lantern.
    dark.wait();
    const std::vector<view::Action> route = burgle(dark);
    CHECK(dark.level().record.loot_taken == 8);
    CHECK(dark.level().record.times_seen == 0);
    CHECK_FALSE(alarm_is_up(dark));
    dark.play(action::Climb{});
    const fact::LevelRated rated = dark.facts<fact::LevelRated>().at(0);
    CHECK(rated.loot == 8);
    CHECK(rated.loot_taken == 8);
    CHECK(rated.times_seen == 0);
    CHECK(dark.count<fact::AlarmRaised>() == 0);

    Scene lit = night_at_the_mansion();
    lit.play(action::Shutter{});
    for (const view::Action& action : route) {
        if (!alarm_is_up(lit)) {
            // A guard who comes to look may be in the way, so the move may be refused.
            lit.submit(action);
        }
    }
    CHECK(alarm_is_up(lit));
    CHECK(lit.count<fact::AlarmRaised>() > 0);
    CHECK(lit.level().record.times_seen > 0);
}

} // namespace andon::test
