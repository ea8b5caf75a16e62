// How a creature gets about. It knows the layout of its level, but not who is standing in it, nor
// whether a door it cannot see is open.
#include "rules/ai/ai_context.hpp"

#include "rules/query/ground.hpp"
#include "rules/query/perception.hpp"
#include "rules/query/story/towns.hpp"

#include <utility>

namespace andon::rules {

namespace {

constexpr int straight_cost = 2;
constexpr int diagonal_cost = 3;
constexpr int crowd_toll = 8;
constexpr int open_ground_toll = 5;
/// Keeps those who are just passing from blundering into whoever hides there.
constexpr int cover_toll = 6;
constexpr int detour_margin = 6;
constexpr int patience_turns = 4;
constexpr int most_detours = 6;
constexpr int flight_radius = 6;
constexpr int waypoint_tries = 6;
constexpr content::Range idle_turns{1, 6};

} // namespace

Footing AiContext::footing(Pos pos) const {
    const content::TerrainDef& terrain = rules_.terrain(pos);
    if (rules_.level().plan && shuns(rules_, self, pos)) {
        return {false, terrain.has_corners()};
    }
    if (terrain.is(TerrainTrait::door)) {
        const bool barred = !kind.is(CreatureTrait::person) && terrain.is_closed_door() &&
                            steps_between(self.pos, pos) == 1;
        return {!barred, true, straight_cost};
    }
    if (!can_stand_on(kind, terrain) || (terrain.is_harmful() && !kind.is(CreatureTrait::flies))) {
        return {false, terrain.has_corners()};
    }
    int toll =
        terrain.is(TerrainTrait::cover) && mind.awareness <= Awareness::suspicious ? cover_toll : 0;
    // Whoever it has turned its back on is forgotten, so going round people can go on for ever.
    const bool polite = !mind.route || mind.route->detours < most_detours;
    if (const Sighting* other = steps_between(self.pos, pos) <= 2 ? perception.at(pos) : nullptr) {
        if (content[other->kind].is(CreatureTrait::rooted)) {
            return {false, terrain.has_corners()};
        }
        toll += polite ? crowd_toll : 0;
    }
    // On the hunt it forgets its manners.
    if (mind.awareness != Awareness::hunting && kind.is(CreatureTrait::hugs_walls) &&
        std::ranges::none_of(straight_directions, [&](Direction way) {
            return rules_.terrain(pos + way).has_corners();
        })) {
        toll += open_ground_toll;
    }
    return {true, terrain.has_corners(), static_cast<std::uint16_t>(toll)};
}

bool AiContext::can_step(Direction way) const {
    return !kind.is(CreatureTrait::rooted) && footing(self.pos + way).passable &&
           !rules_.cuts_corner(self.pos, way) && perception.at(self.pos + way) == nullptr;
}

/// Most chases are across open ground, and need no search.
bool AiContext::is_clear_run(Pos goal) const {
    Pos pos = self.pos;
    for (int left = rules_.tuning.senses.alert.light; left > 0; --left) {
        const Direction way = direction_towards(pos, goal);
        if (rules_.cuts_corner(pos, way)) {
            return false;
        }
        pos = pos + way;
        if (pos == goal) {
            return true;
        }
        if (const Footing here = footing(pos); !here.passable || here.toll > 0) {
            return false;
        }
    }
    return false;
}

void AiContext::plan(Pos goal) {
    const Rect level = rules_.level().area();
    PathRules paths{Rect::spanning(self.pos, goal).grown(detour_margin).clipped(level),
                    [this](Pos pos) { return footing(pos); }, straight_cost, diagonal_cost};
    std::optional<Path> path = find_path(paths, self.pos, goal);
    // A stroll is not worth a long way round; a duty is.
    if (!path && goal != mind.waypoint) {
        paths.window = paths.window.grown(2 * chunk_side).clipped(level);
        path = find_path(paths, self.pos, goal);
    }
    const int detours = mind.route && mind.route->goal == goal ? mind.route->detours + 1 : 0;
    mind.route = {goal, path.value_or(Path{}), mind.route && path ? mind.route->balked : 0,
                  detours};
}

bool AiContext::is_on_course(const world::Route& route) const {
    const Pos next = route.path.back();
    return steps_between(self.pos, next) == 1 && (next == route.goal || footing(next).passable) &&
           !rules_.cuts_corner(self.pos, direction_towards(self.pos, next)) &&
           perception.at(next) == nullptr;
}

Decision AiContext::go_to(Pos goal) {
    if (goal == self.pos || kind.is(CreatureTrait::rooted) ||
        !rules_.level().area().contains(goal)) {
        return std::nullopt;
    }
    if (const Direction way = direction_towards(self.pos, goal);
        can_step(way) && is_clear_run(goal)) {
        mind.route.reset();
        return action::Step{{way}};
    }
    // Closing in past a comrade needs no search either.
    if (mind.awareness == Awareness::hunting && steps_between(self.pos, goal) == 2) {
        for (const int veer : {1, -1}) {
            const Direction way = turned(direction_towards(self.pos, goal), veer);
            if (can_step(way) && can_reach(rules_, self.pos + way, goal, 1)) {
                return action::Step{{way}};
            }
        }
    }
    if (mind.route && !mind.route->path.empty() && mind.route->path.back() == self.pos) {
        mind.route->path.pop_back();
        mind.route->balked = 0;
    }
    // Having found no way, it does not search the whole level again every turn.
    const bool same_goal = mind.route && mind.route->goal == goal;
    if (!same_goal || (mind.route->path.empty() ? ++mind.route->balked > patience_turns
                                                : !is_on_course(*mind.route))) {
        plan(goal);
    }
    if (mind.route->path.empty() || !footing(mind.route->path.back()).passable) {
        return std::nullopt;
    }
    const Pos next = mind.route->path.back();
    if (const Sighting* other = perception.at(next)) {
        // It waits a turn for a friend to move on, and then squeezes past.
        const bool squeezes = other->relation != Relation::foe && !other->hunting && next != goal &&
                              !other->passes_for_friend;
        const int balked = ++mind.route->balked;
        if (balked > patience_turns) {
            mind.route.reset();
            return std::nullopt;
        }
        if (!squeezes || balked == 1) {
            return action::Face{{direction_towards(self.pos, next)}};
        }
    }
    return action::Step{{direction_towards(self.pos, next)}};
}

Decision AiContext::flee_from(Pos threat) {
    const PathRules paths{
        Rect::around(self.pos, flight_radius), [this](Pos pos) {
            const Footing here = footing(pos);
            return Footing{here.passable && perception.at(pos) == nullptr, here.has_corners};
        }};
    const Grid<int> mine = distance_map(paths, {&self.pos, 1});
    // The refuge furthest from the threat, among those it can reach first.
    Pos refuge = self.pos;
    for (const Pos pos : mine.area()) {
        if (mine[pos] > 0 && mine[pos] < steps_between(threat, pos) + 1 &&
            squared_distance(threat, pos) > squared_distance(threat, refuge)) {
            refuge = pos;
        }
    }
    const std::optional<Path> path =
        refuge == self.pos ? std::nullopt : find_path(paths, self.pos, refuge);
    if (!path || kind.is(CreatureTrait::rooted)) {
        return std::nullopt;
    }
    return action::Step{{direction_towards(self.pos, path->back())}};
}

Decision AiContext::roam(Pos centre, int radius) {
    if (now < mind.pause_until) {
        return action::Wait{};
    }
    for (int tries = waypoint_tries; tries > 0 && !mind.waypoint; --tries) {
        const Pos pos = rng.inside(Rect::around(centre, radius));
        if (const Footing there = footing(pos);
            there.passable && there.toll == 0 && within(centre, pos, radius)) {
            mind.waypoint = pos;
        }
    }
    if (const Decision step = mind.waypoint ? go_to(*mind.waypoint) : std::nullopt) {
        return step;
    }
    if (std::exchange(mind.waypoint, std::nullopt) == self.pos) {
        mind.pause_until =
            now + turns(mind.awareness == Awareness::calm ? idle_turns.roll(rng) : 0);
    }
    return action::Wait{};
}

} // namespace andon::rules
