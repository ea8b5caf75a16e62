#include "pilot/wayfinder.hpp"

#include "base/search.hpp"

namespace andon::pilot {

namespace {

constexpr int straight_cost = 4;
constexpr int diagonal_cost = 5;
constexpr int off_road_toll = 1;
constexpr int unknown_toll = 2;
constexpr int bystander_toll = 30;
constexpr int foe_toll = 40;
constexpr int watched_toll = 12;
/// Worth almost any way round. If there is none, the route leads up to it, and ends there.
constexpr int rooted_toll = 1000;
constexpr int danger_toll = 200;
constexpr int window_margin = 80;
/// A known way is given up for a guess only under the sky, for somewhere nearby, and if it is this
/// many times as long.
constexpr std::size_t longest_detour = 4;

/// What a route may cross, besides safe ground that is known.
struct Daring {
    bool unknown = false;
    bool hazards = false;
    bool foes = false; ///< It makes no detour to keep clear of them.
};

bool is_rooted(const Knowledge& knowledge, const view::SeenCreature& creature) {
    return (*knowledge.content)[creature.looks_like].is(content::CreatureTrait::rooted);
}

int toll_of_foe(const Knowledge& knowledge, int steps_from_it, Daring daring) {
    if (steps_from_it <= (daring.foes ? 0 : 1)) {
        return foe_toll;
    }
    // In the open there is room to go round out of its sight.
    const int sight = knowledge.content->tuning.senses.calm.light;
    return knowledge.open_air && !daring.foes && steps_from_it <= sight + 1 ? watched_toll : 0;
}

int toll_of_company(const Knowledge& knowledge, Pos pos, Daring daring) {
    int toll = 0;
    for (const view::SeenCreature& creature : knowledge.creatures) {
        if (creature.is_threat()) {
            toll += toll_of_foe(knowledge, steps_between(creature.pos, pos), daring);
        } else if (creature.pos == pos) {
            toll += is_rooted(knowledge, creature) ? rooted_toll : bystander_toll;
        }
    }
    // A route that bent round a foe only while it was in view could go to and fro for ever.
    for (const view::Marker& marker : knowledge.markers) {
        if (marker.kind == view::MarkerKind::last_seen) {
            toll += toll_of_foe(knowledge, steps_between(marker.pos, pos), daring);
        }
    }
    return toll;
}

Footing footing(const Knowledge& knowledge, Pos pos, Daring daring) {
    const content::TerrainDef* terrain = knowledge.terrain(pos);
    if (terrain == nullptr) {
        return daring.unknown ? Footing::open(unknown_toll) : Footing::wall();
    }
    int toll =
        (terrain->is(content::TerrainTrait::road) ? 0 : off_road_toll) + 2 * terrain->step_noise;
    toll += toll_of_company(knowledge, pos, daring);
    if (terrain->is_harmful() || (!knowledge.markers.empty() && knowledge.danger_at(pos))) {
        toll += danger_toll;
    }
    return {daring.hazards ? terrain->is_walkable() : terrain->is_safe_to_walk(),
            terrain->has_corners(), static_cast<std::uint16_t>(toll)};
}

PathRules rules_within(const Knowledge& knowledge, Rect area, Daring daring) {
    return {.window = area.grown(window_margin).clipped(knowledge.memory->terrain.area()),
            .footing = [&knowledge, daring](Pos pos) { return footing(knowledge, pos, daring); },
            .straight_cost = straight_cost,
            .diagonal_cost = diagonal_cost};
}

/// A search costs by its window, so the whole level is tried only if the neighbourhood fails.
std::optional<Path> search_for(const Knowledge& knowledge, Pos goal, Daring daring) {
    const Pos from = knowledge.hero.pos;
    const Rect level = knowledge.memory->terrain.area();
    const PathRules near = rules_within(knowledge, Rect::spanning(from, goal), daring);
    std::optional<Path> path = find_path(near, from, goal);
    return path || near.window == level
               ? path
               : find_path(rules_within(knowledge, level, daring), from, goal);
}

const content::TerrainDef* first_hazard_on(const Knowledge& knowledge,
                                           const std::optional<Path>& path) {
    const content::TerrainDef* first = nullptr;
    for (const Pos pos : path.value_or(Path{})) {
        if (const content::TerrainDef* ground = knowledge.terrain(pos);
            ground != nullptr && ground->is_harmful()) {
            first = ground;
        }
    }
    return first;
}

std::optional<Pos> nearest_exit_where(const Knowledge& knowledge, const auto& is_wanted) {
    std::vector<Pos> exits;
    for (const auto& [pos, to] : knowledge.memory->exits) {
        if (is_wanted(to)) {
            exits.push_back(pos);
        }
    }
    const Pos* nearest =
        find_least(exits, [&](Pos pos) { return squared_distance(pos, knowledge.hero.pos); });
    return nearest != nullptr ? std::optional{*nearest} : std::nullopt;
}

} // namespace

std::optional<Path> route_to(const Knowledge& knowledge, Pos goal) {
    const auto steps = static_cast<std::size_t>(steps_between(knowledge.hero.pos, goal));
    // A search that must fail would first go over all the ground that is known.
    const bool is_approachable =
        steps <= 1 || std::ranges::any_of(all_directions, [&](Direction way) {
            return footing(knowledge, goal + way, {}).passable;
        });
    std::optional<Path> known = is_approachable ? search_for(knowledge, goal, {}) : std::nullopt;
    const bool is_nearby = knowledge.open_air && steps <= view::sight_radius;
    if (known && (!is_nearby || known->size() <= longest_detour * steps)) {
        return known;
    }
    std::optional<Path> guessed = search_for(knowledge, goal, {.unknown = true});
    return known && guessed && known->size() <= longest_detour * guessed->size() ? known : guessed;
}

std::optional<Path> route_to_attack(const Knowledge& knowledge, Pos foe) {
    const Pos from = knowledge.hero.pos;
    return find_path(
        rules_within(knowledge, Rect::around(from, 0), {.unknown = true, .foes = true}), from, foe);
}

const content::TerrainDef* hazard_barring(const Knowledge& knowledge,
                                          const std::function<bool(Pos)>& is_wanted) {
    const Pos from = knowledge.hero.pos;
    return first_hazard_on(knowledge, path_to_nearest(rules_within(knowledge, Rect::around(from, 0),
                                                                   {.hazards = true}),
                                                      from, is_wanted));
}

std::optional<Path> route_to_nearest(const Knowledge& knowledge,
                                     const std::function<bool(Pos)>& is_wanted) {
    return path_to_nearest(rules_within(knowledge, Rect::around(knowledge.hero.pos, 0), {}),
                           knowledge.hero.pos, is_wanted);
}

std::optional<Path> route_to_rest(const Knowledge& knowledge) {
    if (knowledge.on_overworld()) {
        return std::nullopt;
    }
    const auto will_do = [&](Pos pos) {
        const content::TerrainDef* lamp = knowledge.terrain(pos);
        if (lamp != nullptr && lamp->is_dark_lamp()) {
            lamp = &(*knowledge.content)[lamp->use->becomes];
        }
        return lamp != nullptr && lamp->light &&
               (lamp->is(content::TerrainTrait::hallowed) ||
                (lamp->is(content::TerrainTrait::lamp) &&
                 knowledge.hero.stats.states.has(content::State::hallowing)));
    };
    return route_to_nearest(knowledge, [&](Pos pos) {
        return std::ranges::any_of(straight_directions,
                                   [&](Direction way) { return will_do(pos + way); });
    });
}

bool can_step(const Knowledge& knowledge, Direction way) {
    const Pos here = knowledge.hero.pos;
    // Ground that has not been seen may be a wall.
    const auto has_corners = [&](Pos side) { return footing(knowledge, side, {}).has_corners; };
    return footing(knowledge, here + way, {}).passable && !cuts_corner(here, way, has_corners);
}

bool cuts_known_corner(const Knowledge& knowledge, Pos from, Direction way) {
    return cuts_corner(from, way, [&](Pos side) {
        const content::TerrainDef* terrain = knowledge.terrain(side);
        return terrain != nullptr && terrain->has_corners();
    });
}

bool borders_unexplored(const Knowledge& knowledge, Pos pos) {
    return std::ranges::any_of(all_directions, [&](Direction way) {
        return knowledge.memory->terrain.area().contains(pos + way) &&
               !knowledge.memory->terrain[pos + way];
    });
}

bool leads_down(const Knowledge& knowledge, view::LevelKey to) {
    return to.place == knowledge.level.place ? to.depth > knowledge.level.depth
                                             : knowledge.on_overworld();
}

std::optional<Pos> nearest_exit(const Knowledge& knowledge, bool down) {
    return nearest_exit_where(knowledge,
                              [&](view::LevelKey to) { return leads_down(knowledge, to) == down; });
}

std::optional<Pos> nearest_stairs(const Knowledge& knowledge, bool down) {
    if (!knowledge.memory->exits.empty() || !down) {
        return nearest_exit(knowledge, down);
    }
    const std::optional<Path> path = route_to_nearest(knowledge, [&](Pos pos) {
        return knowledge.terrain(pos)->is(content::TerrainTrait::stairs);
    });
    if (!path) {
        return std::nullopt;
    }
    return path->empty() ? knowledge.hero.pos : path->front();
}

std::optional<Pos> exit_towards(const Knowledge& knowledge, view::LevelKey destination) {
    const view::LevelKey here = knowledge.level;
    if (knowledge.on_overworld()) {
        return nearest_exit_where(knowledge,
                                  [&](view::LevelKey to) { return to.place == destination.place; });
    }
    return nearest_exit(knowledge,
                        here.place == destination.place && destination.depth > here.depth);
}

} // namespace andon::pilot
