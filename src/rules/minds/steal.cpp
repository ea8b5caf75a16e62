// Snatches one thing, and from then on runs.
#include "rules/minds/strategies.hpp"

namespace andon::rules {

Choice choose(Thought& thought, const strategy::Steal& /*steal*/) {
    if (thought.mind.has_stolen) {
        const Choice flight = choose(thought, strategy::FightOrFlee{{100}});
        return flight || !thought.mind.lead ? flight : choose(thought, strategy::Wander{});
    }
    const Sighting* mark = thought.quarry();
    if (mark == nullptr) {
        return std::nullopt;
    }
    return thought.can_touch(mark->pos)
               ? action::Steal{{direction_towards(thought.self.pos, mark->pos)}}
               : thought.go_to(mark->pos);
}

} // namespace andon::rules
