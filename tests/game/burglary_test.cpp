#include "base/paths.hpp"
#include "support/catch.hpp"
#include "support/scene.hpp"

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

/// Steps are `hjklyubn`, `.` waits and `g` picks up. When guards come to walk differently,
/// `make check TESTS='[record]'` prints another.
constexpr std::string_view route =
    "lln.l.khn.khljlllkkkklllukkhkkhnnjnllljjjjnnjjgkkyykkkkkkkkkklllukkkkkkkkkkygjnnllllbbbbbj"
    "j.k.khn.jjjllllllllllllkkkkujjjjjjjhjjjkkkkkkkkkkkulllllllljjjjjjjjbbgyyhjjkkuuuuukkhhhhhk"
    "kljbhhl.klb.hhhjjjjjjbhhhhb....lllllljbjjjjjjhhhyhhhhbjjjngykkllllunlljjjjnlllllughhbhhkkk"
    "kykkulllllluhhhhhhhkhkkkjkjjjnllllllllllllllllnjjjjjjnngkkkyy.jhu.kkkllukkkkkkkyykkkkkkuug"
    "jjnllljjnjjjjjjjhnlllnjjjlnnllhjhjlhhjhjukukkkjnllllllllluugjbjjjhhhhbbb";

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
            guard.mind.patrol = {{scene.at(round[1])}, {scene.at(round[2])}};
        });
    }
    return scene;
}

void press(Scene& scene, char key) {
    if (key == 'g') {
        scene.play(action::PickUp{});
    } else {
        scene.walk({&key, 1});
    }
}

struct Attempt {
    std::shared_ptr<const world::World> before;
    std::string keys; ///< The last has yet to be pressed.
    Pos end;
};

bool is_roused(const world::Actor* guard) {
    return guard->mind.awareness > Awareness::calm;
}

/// A best-first search through the game itself, for keys that get there without rousing anyone.
std::string creep_to(const Scene& start, Pos goal) {
    constexpr std::string_view keys = "kulnjbhy.";
    const auto footing = [&](Pos pos) {
        const content::TerrainDef& ground = (*test_content())[start.level().terrain_at(pos)];
        return Footing{ground.is_walkable() && ground.step_noise == 0 && pos != start.at('S'),
                       ground.has_corners()};
    };
    const Grid<int> away = distance_map({start.level().area(), footing}, {&goal, 1});
    std::multimap<int, Attempt> open;
    const auto branch = [&](const Scene& scene, const std::string& so_far) {
        const auto world = std::make_shared<const world::World>(scene.world());
        for (int key = 0; key < std::ssize(keys); ++key) {
            const Pos end = scene.hero().pos + (keys[key] == '.' ? Pos{} : direction_offsets[key]);
            if (away[end] != unreachable &&
                (keys[key] == '.' || scene.level().actors.at(end) == nullptr)) {
                open.insert(
                    {30 * away[end] + 10 * static_cast<int>(so_far.size()) + key % 2 + key / 8,
                     {world, so_far + keys[key], end}});
            }
        }
    };
    std::set<std::tuple<Pos, std::size_t, content::TerrainRef>> tried;
    for (branch(start, ""); !open.empty();) {
        const Attempt attempt = open.extract(open.begin()).mapped();
        const content::TerrainRef ahead =
            attempt.before->levels.at(attempt.before->here).terrain_at(attempt.end);
        if (tried.contains({attempt.end, attempt.keys.size(), ahead})) {
            continue;
        }
        Scene scene{*attempt.before};
        const std::size_t key = keys.find(attempt.keys.back());
        if (key < all_directions.size() &&
            scene.game().objection(action::Step{{static_cast<Direction>(key)}})) {
            continue;
        }
        press(scene, attempt.keys.back());
        tried.insert({attempt.end, attempt.keys.size(), ahead});
        if (std::ranges::none_of(scene.level().actors.all(), is_roused)) {
            if (scene.hero().pos == goal) {
                return attempt.keys;
            }
            branch(scene, attempt.keys);
        }
    }
    throw Failure("there is no way there unseen");
}

} // namespace

TEST_CASE("a route through the mansion can be found afresh", "[.record]") {
    Scene scene = night_at_the_mansion();
    scene.wait();
    std::string found;
    for (const Pos goal : {Pos{21, 27},
                           {22, 3},
                           {41, 15},
                           {28, 25},
                           {41, 26},
                           {55, 26},
                           {56, 3},
                           {76, 20},
                           scene.at('>')}) {
        for (const char key : creep_to(scene, goal) + (goal == scene.at('>') ? "" : "g")) {
            press(scene, key);
            found += key;
        }
    }
    CHECK(scene.level().record.times_seen == 0);
    WARN(found);
}

TEST_CASE("a recorded run crosses a mansion with all the loot, unseen", "[game][burglary]") {
    Scene scene = night_at_the_mansion();
    scene.wait();
    for (const char key : route) {
        press(scene, key);
    }
    scene.play(action::Climb{});
    CHECK_THAT(scene.told(), says("8 of 8 treasures taken, seen 0 times") && !says("alarm"));
}

TEST_CASE("the same run with an open lantern raises the alarm", "[game][burglary]") {
    Scene scene = night_at_the_mansion();
    scene.play(action::Shutter{});
    for (const char key : route) {
        if (scene.times_told("alarm") == 0) {
            press(scene, key);
        }
    }
    CHECK_THAT(scene.told(), says("The alarm is up."));
    CHECK(scene.level().record.times_seen > 0);
}

} // namespace andon::test
