#include "pilot/engage.hpp"

#include "base/sight.hpp"
#include "pilot/path_follower.hpp"

namespace andon::pilot {

Move engage(const Knowledge& knowledge, const view::SeenCreature& foe) {
    const Pos here = knowledge.hero.pos;
    const int steps = steps_between(here, foe.pos);
    const auto blocks = [&](Pos pos) {
        return knowledge.terrain(pos) == nullptr || knowledge.terrain(pos)->stops_missiles();
    };
    const bool round_corner =
        steps == 1 && cuts_known_corner(knowledge, here, direction_towards(here, foe.pos));
    if (steps <= knowledge.hero.reach && !round_corner && in_line_of_sight(here, foe.pos, blocks)) {
        return view::action::Strike{{foe.pos}};
    }
    return PathFollower{}.start(knowledge, route_to(knowledge, foe.pos),
                                "You know no way to reach it.");
}

Move engage(const Knowledge& knowledge, int least_health_percent) {
    const view::SeenCreature* foe = knowledge.nearest_foe();
    if (foe == nullptr) {
        return Stop{"There is no foe in sight."};
    }
    if (knowledge.marker_at(knowledge.hero.pos, view::MarkerKind::strike) != nullptr) {
        return Stop{
            "A heavy blow is about to fall here. Step aside, or walk into a foe to strike."};
    }
    if (knowledge.hero.hp * 100 < knowledge.hero.max_hp * least_health_percent) {
        return Stop{
            "You are too badly hurt to fight without thinking. Walk into a foe to strike it."};
    }
    return engage(knowledge, *foe);
}

} // namespace andon::pilot
