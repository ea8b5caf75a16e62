#include "rules/query/areas.hpp"

#include "base/sight.hpp"
#include "content/effect_profile.hpp"
#include "rules/query/hero_sight.hpp"

namespace andon::rules {

using content::Aim;

std::vector<Pos> cells_round(Pos centre, int radius, const std::function<bool(Pos)>& stops) {
    std::vector<Pos> cells;
    for (const Pos pos : Rect::around(centre, radius)) {
        if (within(centre, pos, radius) && in_line_of_sight(centre, pos, stops)) {
            cells.push_back(pos);
        }
    }
    return cells;
}

std::vector<Pos> cells_round(const ReadContext& rules, Pos centre, int radius) {
    std::vector<Pos> cells =
        cells_round(centre, radius, [&](Pos pos) { return rules.terrain(pos).stops_missiles(); });
    std::erase_if(cells, [&](Pos pos) { return !rules.level().terrain.is_made(pos); });
    return cells;
}

std::vector<Pos> flight_path(Pos from, Pos target, int range,
                             const std::function<bool(Pos)>& stops) {
    std::vector<Pos> cells = line_between(from, target, stops);
    cells.erase(std::ranges::find_if(
                    cells, [&](Pos pos) { return stops(pos) || !within(from, pos, range); }),
                cells.end());
    return cells;
}

SpellReach reach_of(const Content& content, const content::SpellDef& spell, Pos from, Pos target,
                    const Obstacles& world) {
    SpellReach reach{{}, from};
    if (spell.aim != Aim::self) {
        reach.path = flight_path(from, target, spell.range, world.stops);
        const auto met = std::ranges::find_if(reach.path, world.is_occupied);
        if (spell.aim == Aim::bolt && met != reach.path.end()) {
            reach.path.erase(met + 1, reach.path.end());
        }
        reach.end = reach.path.empty() ? from : reach.path.back();
    }
    reach.touched =
        spell.aim == Aim::beam ? reach.path : cells_round(reach.end, spell.radius, world.stops);
    if (spell.aim != Aim::self || spell.radius > 0) {
        std::erase(reach.touched, from);
    }
    const std::optional<int> danger = profile(content, spell.burst).danger_radius;
    reach.covered = danger ? cells_round(reach.end, *danger, world.stops) : std::vector<Pos>{};
    for (const Pos pos : reach.touched) {
        if (!contains(reach.covered, pos)) {
            reach.covered.push_back(pos);
        }
    }
    return reach;
}

Obstacles as_known_to_hero(const ReadContext& rules) {
    return {[&rules](Pos pos) {
                const content::TerrainDef* terrain = known_terrain(rules, *rules.hero(), pos);
                return terrain != nullptr && terrain->stops_missiles();
            },
            [&rules](Pos pos) { return known_creature(rules, *rules.hero(), pos) != nullptr; }};
}

std::vector<Pos> cells_threatened(const ReadContext& rules, const Actor& actor) {
    // A shot flies on past whoever steps out of its way.
    const Obstacles walls{true_obstacles(rules).stops, [](Pos /*pos*/) { return false; }};
    const content::SpellDef& spell = rules.content[actor.wind_up->spell];
    SpellReach reach = reach_of(rules.content, spell, actor.pos, actor.wind_up->target, walls);
    return spell.aim == content::Aim::bolt ? std::move(reach.path) : std::move(reach.covered);
}

Obstacles true_obstacles(const ReadContext& rules) {
    return {[&rules](Pos pos) { return rules.terrain(pos).stops_missiles(); },
            [&rules](Pos pos) { return rules.level().actors.at(pos) != nullptr; }};
}

} // namespace andon::rules
