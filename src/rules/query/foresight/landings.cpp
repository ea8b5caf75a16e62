#include "rules/query/foresight/landings.hpp"

#include "base/sight.hpp"
#include "rules/query/ground.hpp"

namespace andon::rules {

namespace {

bool has_room(const ReadContext& rules, const Actor& actor, Pos pos, const Obstacles& world) {
    return can_be_put(rules, actor, pos) && !world.is_occupied(pos);
}

} // namespace

bool can_be_put(const ReadContext& rules, const Actor& actor, Pos pos) {
    return can_stand_on(rules.kind_of(actor), rules.terrain(pos)) &&
           !rules.kind_of(actor).is(CreatureTrait::rooted);
}

Pos end_of_push(const ReadContext& rules, const Actor& pushed, Pos pusher, int cells,
                const Obstacles& world) {
    Pos pos = pushed.pos;
    for (int left = magnitude(cells); left > 0; --left) {
        const Direction away = direction_towards(pusher, pos);
        const Direction way = cells > 0 ? away : opposite(away);
        if (!has_room(rules, pushed, pos + way, world) || rules.cuts_corner(pos, way)) {
            break;
        }
        pos = pos + way;
    }
    return pos;
}

Pos end_of_dash(const ReadContext& rules, const Actor& dasher, Pos goal, const Obstacles& world) {
    const std::vector<Pos> way = line_between(dasher.pos, goal, world.stops);
    const auto end = std::find_if(way.rbegin(), way.rend(),
                                  [&](Pos cell) { return has_room(rules, dasher, cell, world); });
    return end != way.rend() ? *end : dasher.pos;
}

} // namespace andon::rules
