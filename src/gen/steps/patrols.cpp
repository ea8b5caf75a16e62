// Posts the guards of a house: one on each route, and sentries at the doors of the private zone.
#include "base/search.hpp"
#include "gen/patrol_route.hpp"
#include "gen/steps/steps.hpp"

namespace andon::gen {

namespace {

constexpr int shortest_route = 2;

bool is_standing_room(const Canvas& canvas, Pos pos) {
    return canvas.is_editable(pos) && is_bare(canvas.at(pos)) &&
           std::ranges::none_of(canvas.draft.creatures,
                                [&](const CreatureSpawn& other) { return other.pos == pos; });
}

/// As far from the way in as its route allows, so that nobody arrives under a guard's nose.
std::optional<Pos> starting_cell(const Canvas& canvas, const Route& route) {
    std::vector<Pos> cells;
    for (const int room : route) {
        for (const Pos pos : canvas.draft.rooms[room].area) {
            if (is_standing_room(canvas, pos)) {
                cells.push_back(pos);
            }
        }
    }
    const Pos way_in = canvas.draft.stairs.empty() ? Pos{} : canvas.draft.stairs.front().pos;
    const Pos* farthest =
        find_least(cells, [&](Pos pos) { return -squared_distance(pos, way_in); });
    return farthest != nullptr ? std::optional{*farthest} : std::nullopt;
}

void post_sentries(const Canvas& canvas, const step::Patrols& patrols) {
    std::vector<CreatureSpawn> posts;
    for (const world::Room& room : canvas.draft.rooms) {
        for (const world::Doorway& doorway : room.doorways) {
            const Direction outwards =
                direction_towards(doorway.pos, room.area.nearest_to(doorway.pos));
            // Beside the door and not in front of it, or the household could not get by.
            const Pos post = doorway.pos + turned(outwards, 1);
            if (room.zone == content::Zone::open &&
                canvas.draft.rooms[doorway.to].zone != room.zone && room.area.contains(post)) {
                posts.push_back(
                    {.kind = patrols.sentry, .pos = post, .asleep = false, .facing = outwards});
            }
        }
    }
    canvas.rng.shuffle(posts);
    int left = patrols.sentries;
    for (const CreatureSpawn& post : posts) {
        if (left > 0 && is_standing_room(canvas, post.pos) && canvas.can_be_blocked(post.pos)) {
            canvas.draft.creatures.push_back(post);
            --left;
        }
    }
}

} // namespace

void run(const Canvas& canvas, const step::Patrols& patrols) {
    if (canvas.draft.rooms.empty()) {
        throw AttemptFailed{"patrols must come after a step that builds rooms"};
    }
    post_sentries(canvas, patrols);
    const int length =
        std::max(shortest_route, patrols.rooms - patrols.shrinks * (canvas.key.depth - 1));
    const std::vector<Route> routes = plan_routes(canvas.draft.rooms, length, canvas.rng);
    const int allied = patrols.ally ? canvas.rng.below(static_cast<int>(routes.size())) : -1;
    for (int index = 0; index < std::ssize(routes); ++index) {
        const auto pos = starting_cell(canvas, routes[index]);
        if (!pos) {
            throw AttemptFailed{"a patrol has nowhere to stand"};
        }
        const content::CreatureRef guard =
            index == allied ? patrols.ally : canvas.rng.pick(patrols.guards);
        canvas.draft.creatures.push_back(
            {.kind = guard, .pos = *pos, .asleep = false, .route = routes[index]});
    }
}

} // namespace andon::gen
