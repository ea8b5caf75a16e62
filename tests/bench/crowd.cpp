// A whole turn on a dark level full of wakeful creatures, a quarter of them carrying torches.
#include "base/failure.hpp"
#include "bench/bench.hpp"
#include "content/load/load.hpp"
#include "game/game.hpp"

#include <fmt/format.h>

#include <memory>

namespace andon::bench {

namespace {

constexpr int turns_timed = 100;

/// Halls with wide doorways and a few pillars, and the hero in the middle to be hunted.
std::string crowded_map(Rect area, int creatures) {
    constexpr int hall_side = 16;
    constexpr std::string_view kinds = "tbbr";
    Rng rng{1};
    Grid<char> cells{area, '.'};
    for (const Pos pos : area) {
        const Pos in_hall{pos.x % hall_side, pos.y % hall_side};
        const bool wall = in_hall.x * in_hall.y == 0 && in_hall.x + in_hall.y < hall_side - 4;
        cells[pos] = area.on_edge(pos) || wall || rng.percent(3) ? '#' : '.';
    }
    cells[area.centre()] = '@';
    for (int placed = 0; placed < creatures;) {
        if (const Pos pos = rng.inside(area); cells[pos] == '.') {
            cells[pos] = kinds[placed++ % kinds.size()];
        }
    }
    std::string text = "light = 'dark'\nmap = '''\n";
    for (const Pos pos : area) {
        text += cells[pos];
        text += pos.x == area.right() ? "\n" : "";
    }
    return text + R"('''
        [legend]
        t = { monster = "bandit_lookout", asleep = false }
        b = { monster = "bandit", asleep = false }
        r = { monster = "rat", asleep = false })";
}

/// The figure means nothing if the crowd has dozed off or its torches have gone out.
void check_crowd(const content::Content& content, const world::World& world, int creatures) {
    int awake = 0;
    int lit = 0;
    for (const world::Actor* actor : world.levels.at(world.here).actors.all()) {
        awake += actor->mind.awareness != view::Awareness::asleep ? 1 : 0;
        lit += rules::lights_of(content, *actor).empty() ? 0 : 1;
    }
    if (awake < creatures || lit < creatures / 4) {
        throw Failure(
            fmt::format("of {} creatures, {} are awake and {} lit", creatures, awake, lit));
    }
}

/// The mean, since the turns in which many creatures plan a path count as much as the rest.
double turn_time(const content::SharedContent& content, Rect area, int creatures) {
    const auto map = content::parse_drawn_map(*content, crowded_map(area, creatures), "crowd");
    game::Game game{content, game::begin_scenario(*content, {"Jiro", "samurai", 1}, map).world};
    const double total = milliseconds_for([&] {
        for (int turn = 0; turn < turns_timed; ++turn) {
            if (!std::holds_alternative<view::Accepted>(
                    game.submit({view::action::Wait{}, true}))) {
                throw Failure("the hero of the benchmark cannot wait");
            }
            game.knowledge();
        }
    });
    check_crowd(*content, game.world(), creatures);
    return total / turns_timed;
}

} // namespace

void crowd(Bench& bench) {
    constexpr int rounds = 3;
    const auto content = std::make_shared<const content::Content>(bench.deathless_content());
    std::vector<double> few;
    std::vector<double> many;
    for (int round = 0; round < rounds; ++round) {
        few.push_back(turn_time(content, {0, 0, 80, 60}, 200));
        many.push_back(turn_time(content, {0, 0, 250, 192}, 2000));
    }
    bench.report("a turn with 200 creatures and 50 moving lights", median(few), "ms", 2);
    // The target is "about ten times", which is taken as within a fifth of that.
    bench.report("  with ten times as many, on ten times the ground", median(many) / median(few),
                 "times", 12);
}

} // namespace andon::bench
