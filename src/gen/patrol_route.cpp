#include "gen/patrol_route.hpp"

#include "base/partition.hpp"
#include "base/search.hpp"

namespace andon::gen {

namespace {

using world::PatrolStop;
using world::Room;

/// Joins adjacent rooms at random for as long as that makes only simple chains.
std::vector<Route> chain_rooms(std::span<const Room> rooms, Rng& rng) {
    std::vector<std::pair<int, int>> pairs;
    for (int room = 0; room < std::ssize(rooms); ++room) {
        for (const world::Doorway& doorway : rooms[room].doorways) {
            if (room < doorway.to) {
                pairs.emplace_back(room, doorway.to);
            }
        }
    }
    rng.shuffle(pairs);
    std::vector<std::vector<int>> links(rooms.size());
    Partition joined{rooms.size()};
    for (const auto& [a, b] : pairs) {
        if (links[a].size() < 2 && links[b].size() < 2 && joined.join(a, b)) {
            links[a].push_back(b);
            links[b].push_back(a);
        }
    }
    std::vector<Route> chains;
    std::vector<Mark> taken(rooms.size());
    for (int end = 0; end < std::ssize(rooms); ++end) {
        if (taken[end] == marked || links[end].size() == 2) {
            continue;
        }
        Route& chain = chains.emplace_back();
        for (const int* room = &end; room != nullptr;
             room = find_where(links[*room], [&](int next) { return taken[next] == unmarked; })) {
            taken[*room] = marked;
            chain.push_back(*room);
        }
    }
    return chains;
}

std::vector<Route> cut_to_length(const std::vector<Route>& chains, int target_length) {
    std::vector<Route> routes;
    for (const Route& chain : chains) {
        const auto length = std::ssize(chain);
        const auto pieces = (length + target_length - 1) / target_length;
        for (int piece = 0; piece < pieces; ++piece) {
            routes.emplace_back(chain.begin() + length * piece / pieces,
                                chain.begin() + length * (piece + 1) / pieces);
        }
    }
    return routes;
}

/// Makes a short route a side trip from the shortest other route that passes its door.
bool attach(std::span<const Room> rooms, std::vector<Route>& routes, const Route& trip) {
    Route* host = nullptr;
    int junction = 0;
    for (const world::Doorway& doorway : rooms[trip.front()].doorways) {
        Route* route =
            find_where(routes, [&](const Route& each) { return contains(each, doorway.to); });
        if (route != nullptr && (host == nullptr || route->size() < host->size())) {
            host = route;
            junction = doorway.to;
        }
    }
    if (host == nullptr) {
        return false;
    }
    Route there_and_back{junction};
    there_and_back.insert(there_and_back.end(), trip.begin(), trip.end());
    there_and_back.insert(there_and_back.end(), trip.rbegin() + 1, trip.rend());
    host->insert(std::ranges::find(*host, junction), there_and_back.begin(), there_and_back.end());
    return true;
}

struct StopFinder {
    const Content& content;
    const Draft& draft;
    const Grid<int>& reachable;

    std::vector<Pos> standing_room(const Room& room) const {
        std::vector<Pos> cells;
        for (const Pos pos : room.area) {
            if (reachable[pos] != unreachable) {
                cells.push_back(pos);
            }
        }
        return cells;
    }

    std::optional<PatrolStop> nearest(const Room& room, Pos wanted) const {
        const std::vector<Pos> cells = standing_room(room);
        const Pos* best = find_least(cells, [&](Pos pos) { return squared_distance(pos, wanted); });
        return best != nullptr ? std::optional{PatrolStop{*best}} : std::nullopt;
    }

    std::optional<PatrolStop> facing(const Room& room, const auto& is_wanted) const {
        for (const Pos pos : standing_room(room)) {
            for (const Direction way : straight_directions) {
                if (draft.area().contains(pos + way) && is_wanted(pos + way)) {
                    return PatrolStop{pos, way};
                }
            }
        }
        return std::nullopt;
    }

    std::optional<PatrolStop> pause_in(const Room& room) const {
        const auto is = [&](Pos pos, TerrainTrait trait) {
            return content[draft.terrain[pos]].is(trait);
        };
        if (auto window = facing(room, [&](Pos pos) {
                return is(pos, TerrainTrait::lattice) && !is(pos, TerrainTrait::opaque);
            })) {
            return window;
        }
        for (const Pos pos : standing_room(room)) {
            if (is(pos, TerrainTrait::seat)) {
                return PatrolStop{pos, direction_towards(pos, room.area.centre())};
            }
        }
        if (auto loot = facing(room, [&](Pos pos) {
                return room.area.contains(pos) &&
                       std::ranges::any_of(draft.items, [&](const ItemSpawn& item) {
                           return item.pos == pos &&
                                  content[item.kind].is(content::ItemTrait::loot);
                       });
            })) {
            return loot;
        }
        const Pos door = room.doorways.empty() ? room.area.centre() : room.doorways.front().pos;
        const Direction inwards = direction_towards(door, room.area.nearest_to(door));
        auto inside = nearest(room, door + offset(inwards) * 2);
        if (inside) {
            inside->watches = inwards;
        }
        return inside;
    }
};

} // namespace

std::vector<Route> plan_routes(std::span<const Room> rooms, int target_length, Rng& rng) {
    std::vector<Route> routes = cut_to_length(chain_rooms(rooms, rng), target_length);
    for (std::size_t index = routes.size(); index-- > 0;) {
        if (std::ssize(routes[index]) <= std::max(1, target_length / 3)) {
            const Route trip = std::exchange(routes[index], {});
            if (!attach(rooms, routes, trip)) {
                routes[index] = trip;
            }
        }
    }
    std::erase(routes, Route{});
    return routes;
}

std::vector<PatrolStop> plan_stops(const Content& content, const Draft& draft,
                                   const Grid<int>& reachable, const Route& route) {
    const StopFinder finder{content, draft, reachable};
    std::vector<PatrolStop> stops;
    for (std::size_t index = 0; index < route.size(); ++index) {
        const Room& room = draft.rooms[route[index]];
        const bool at_end = index == 0 || index + 1 == route.size();
        if (auto stop = at_end ? finder.pause_in(room) : finder.nearest(room, room.area.centre())) {
            stops.push_back(*stop);
        }
    }
    for (auto back = std::ssize(stops) - 2; back > 0; --back) {
        stops.push_back(stops[back]);
    }
    return stops;
}

} // namespace andon::gen
