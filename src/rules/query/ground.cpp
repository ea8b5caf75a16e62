#include "rules/query/ground.hpp"

#include "base/paths.hpp"
#include "base/sight.hpp"

namespace andon::rules {

namespace {

constexpr int vacancy_radius = 10;

} // namespace

bool can_reach(const ReadContext& rules, Pos from, Pos to, int reach) {
    const int steps = steps_between(from, to);
    if (steps == 0 || steps > reach) {
        return false;
    }
    if (steps == 1) {
        return !rules.cuts_corner(from, direction_towards(from, to));
    }
    return in_line_of_sight(from, to, [&](Pos pos) { return rules.terrain(pos).stops_missiles(); });
}

bool can_stand_on(const content::CreatureDef& kind, const content::TerrainDef& terrain) {
    return !terrain.is(TerrainTrait::solid) ||
           (terrain.is(TerrainTrait::water) && kind.is(CreatureTrait::swims)) ||
           (terrain.is(TerrainTrait::low) && !terrain.use && kind.is(CreatureTrait::flies));
}

std::optional<Pos> vacancy_near(const ReadContext& rules, Pos pos) {
    const auto is_ground = [&](Pos cell) { return !rules.terrain(cell).is(TerrainTrait::solid); };
    const auto path = path_to_nearest({Rect::around(pos, vacancy_radius),
                                       [&](Pos cell) {
                                           return Footing{is_ground(cell), !is_ground(cell)};
                                       }},
                                      pos, [&](Pos cell) {
                                          return is_ground(cell) &&
                                                 !rules.terrain(cell).is_harmful() &&
                                                 rules.level().actors.at(cell) == nullptr;
                                      });
    if (!path) {
        return std::nullopt;
    }
    return path->empty() ? pos : path->front();
}

} // namespace andon::rules
