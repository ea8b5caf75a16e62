// Patrol routes from the room graph, and the cells at which a guard stops along them.
#pragma once

#include "gen/draft.hpp"

namespace andon::gen {

/// Rooms in walking order. A side trip shows as a room that is returned to.
using Route = std::vector<int>;

/// Every room is on exactly one route.
std::vector<Route> plan_routes(std::span<const world::Room> rooms, int target_length, Rng& rng);

/// The round there and back. It needs the loot to be in place, since guards pause beside it.
std::vector<world::PatrolStop> plan_stops(const Content& content, const Draft& draft,
                                          const Grid<int>& reachable, const Route& route);

} // namespace andon::gen
